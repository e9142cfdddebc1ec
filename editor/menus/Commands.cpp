#include "editor/menus/Commands.h"

#include "ui/style/Style.h"

namespace gridfire {

QAction* addCommand(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& onTrigger) {
    QAction* action = menu->addAction(iconIfAny(name), text, menu, onTrigger);
    action->setObjectName(name);
    action->setShortcuts(keys);
    if (!keys.isEmpty()) {
        action->setToolTip(QString("%1 (%2)").arg(action->iconText(), keys.front().toString(QKeySequence::NativeText)));
    }
    return action;
}

QToolBar* makeToolBar(const QString& name, const QString& title, QWidget* parent) {
    auto* bar = new QToolBar(title, parent);
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    return bar;
}

} // namespace gridfire
