#include "app/desktop/gallery/Command.h"

#include "ui/input/PadControl.h"
#include "ui/style/Style.h"

#include <QKeyEvent>
#include <QMenu>

namespace gridfire {
namespace {

class CommandMenu final : public QMenu {
public:
    using QMenu::QMenu;

protected:
    bool event(QEvent* event) override {
        PadEvent* pad = PadEvent::from(event);
        if (pad == nullptr) {
            return QMenu::event(event);
        }
        static const std::map<PadControl, Qt::Key> keys{
            {PadControl::Up, Qt::Key_Up},        {PadControl::Down, Qt::Key_Down}, {PadControl::A, Qt::Key_Return},
            {PadControl::Start, Qt::Key_Return}, {PadControl::B, Qt::Key_Escape},  {PadControl::Back, Qt::Key_Escape}};
        if (const auto key = keys.find(asDirectionPad(pad->control)); key != keys.end() && pad->isDown) {
            QKeyEvent press(QEvent::KeyPress, key->second, Qt::NoModifier);
            keyPressEvent(&press);
        }
        pad->accept();
        return true;
    }
};

} // namespace

const Command* findEnabled(const Commands& commands, const QString& name) {
    const auto found = std::ranges::find(commands, name, &Command::name);
    return found != commands.end() && found->isEnabled ? &*found : nullptr;
}

bool runCommand(const Commands& commands, const QString& name) {
    const Command* command = findEnabled(commands, name);
    if (command != nullptr) {
        command->action();
    }
    return command != nullptr;
}

bool runCommand(const Commands& commands, const QKeySequence& keys) {
    const auto found = std::ranges::find_if(commands, [&](const Command& command) { return command.keys == keys; });
    return !keys.isEmpty() && found != commands.end() && runCommand(commands, found->name);
}

void showMenu(QWidget& parent, const Commands& commands, QPoint globalPlace) {
    if (commands.empty()) {
        return;
    }
    auto* menu = new CommandMenu(&parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setProperty("role", "commands");
    QAction* first = nullptr;
    for (const Command& command : commands) {
        if (command.beginsGroup) {
            menu->addSeparator();
        }
        QAction* action = menu->addAction(icon(command.icon), command.label);
        action->setObjectName(command.name);
        action->setEnabled(command.isEnabled);
        action->setShortcut(command.keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        // The command runs once the menu has given the focus back, so that a window that it opens keeps the focus.
        QObject::connect(action, &QAction::triggered, &parent, command.action, Qt::QueuedConnection);
        first = first == nullptr && command.isEnabled ? action : first;
    }
    menu->popup(globalPlace);
    menu->setActiveAction(first);
    // A gamepad's events go to the widget that has the focus.
    menu->setFocus();
}

} // namespace gridfire
