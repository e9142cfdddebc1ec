#pragma once

#include <QMenu>
#include <QToolBar>

#include <functional>

namespace gridfire {

/// Adds an action to a menu. `name` is the action's object name, and its icon if there is one of that name.
QAction* addCommand(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& onTrigger);

/// Makes a tool bar that the user can neither move nor close.
QToolBar* makeToolBar(const QString& name, const QString& title, QWidget* parent);

} // namespace gridfire
