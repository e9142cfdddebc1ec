#include "ui/input/Devices.h"

#include "gamecore/store/text/Translate.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace gridfire {

Devices::Devices() {
    connect(&m_gamepads, &Gamepads::controlChanged, this, &Devices::deliver);
    connect(&m_gamepads, &Gamepads::seatsChanged, this, &Devices::changed);
    connect(&m_layout, &KeyboardLayout::changed, this, &Devices::changed);
    // This filter is installed after those of the members, so it sees each key before they do.
    qApp->installEventFilter(this);
}

bool Devices::eventFilter(QObject* receiver, QEvent* event) {
    if (event->type() == QEvent::WindowDeactivate) {
        // The releases may go to another program. A key that is still down afterwards shows by its repeats.
        m_heldKeys.clear();
    } else if (const bool isPress = event->type() == QEvent::KeyPress; isPress || event->type() == QEvent::KeyRelease) {
        const auto& keyEvent = *static_cast<QKeyEvent*>(event);
        if (isPress && receiver->isWidgetType() && resendAsLatin(*receiver, keyEvent)) {
            event->accept();
            return true;
        }
        const PhysicalKey key = PhysicalKey::of(keyEvent);
        std::erase_if(m_heldKeys, [key](PhysicalKey held) { return held.isSameAs(key); });
        if (isPress || keyEvent.isAutoRepeat()) {
            m_heldKeys.push_back(key);
        }
    }
    return false;
}

Result<> Devices::setBindings(const Bindings& bindings) {
    m_bindings = bindings;
    Q_EMIT changed();
    return m_bindings.save();
}

void Devices::deliver(Seat seat, PadControl control, bool isDown) {
    for (QWidget* widget = QApplication::focusWidget(); widget != nullptr;
         widget = widget->isWindow() ? nullptr : widget->parentWidget()) {
        PadEvent event(seat, control, isDown);
        event.ignore();
        QApplication::sendEvent(widget, &event);
        if (event.isAccepted()) {
            m_menus.stopRepeating();
            return;
        }
    }
    m_menus.usePad(control, isDown);
}

std::optional<Slot> Devices::slotOf(const PadEvent& event) const {
    const auto own = m_bindings.slotOf(event.seat, event.control);
    return own ? own : m_bindings.slotOf(event.seat, asDirectionPad(event.control));
}

QString Devices::controlLabel(Slot slot) const {
    return m_gamepads.seats().contains(slot.seat) ? labelOf(m_bindings.padControl(slot))
                                                  : keyLabel(m_bindings.key(slot));
}

QStringList Devices::describe(Seat seat, const GameInfo& game, ActionSet leftOut) const {
    if (!canControl(seat)) {
        return {tr("No keys or gamepad")};
    }
    QStringList ways;
    QStringList lines;
    for (const NamedAction& named : game.actions) {
        if (const QString control = controlLabel({seat, named.action}); named.action <= Action::Right) {
            ways.push_back(control);
        } else if (!control.isEmpty() && !leftOut.contains(named.action)) {
            lines.push_back(tr("%1: %2").arg(translate(named.label), control));
        }
    }
    // "Num 8 4 5 6" rather than "Num 8 Num 4 Num 5 Num 6".
    const QString common = ways.value(0).left(ways.value(0).lastIndexOf(' ') + 1);
    if (std::ranges::all_of(ways, [&](const QString& way) { return way.startsWith(common); })) {
        for (qsizetype index = 1; index < ways.size(); ++index) {
            ways[index].remove(0, common.size());
        }
    }
    return QStringList{ways.join(' ')} + lines;
}

} // namespace gridfire
