#pragma once

#include <QMenu>

#include <functional>

namespace gridfire {

/// Adds an action to a menu. `name` is the action's object name, and its icon if there is one of that name.
QAction* addCommand(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& onTrigger);

} // namespace gridfire
