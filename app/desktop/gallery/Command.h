#pragma once

#include <QKeySequence>
#include <QPoint>

#include <functional>
#include <vector>

class QWidget;

namespace gridfire {

/// Something that can be done with what a card stands for.
struct Command {
    /// The object name of its menu item.
    QString name;
    QString icon;
    QString label;
    bool isEnabled = true;
    std::function<void()> action;
    QKeySequence keys;
    /// A menu has a line above it.
    bool beginsGroup = false;
};

using Commands = std::vector<Command>;

/// Returns null unless there is a command of this name that is enabled.
const Command* findEnabled(const Commands& commands, const QString& name);

/// Both run the command that has this name or these keys, if it is enabled, and return whether they did.
bool runCommand(const Commands& commands, const QString& name);
bool runCommand(const Commands& commands, const QKeySequence& keys);

/// Opens a menu that the mouse, the keyboard and a gamepad can work, and returns at once.
void showMenu(QWidget& parent, const Commands& commands, QPoint globalPlace);

} // namespace gridfire
