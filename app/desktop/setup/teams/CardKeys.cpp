#include "app/desktop/setup/teams/CardKeys.h"

#include "app/desktop/setup/SeatButton.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace gridfire {

CardKeys::CardKeys(QWidget& page, const QWidget& mainButton, const Devices& devices, Actions actions)
    : QObject(&page), m_page(page), m_mainButton(mainButton), m_devices(devices), m_actions(std::move(actions)) {
    // MenuNavigation takes the arrow keys before any widget sees them, so this filter has to come before that one.
    qApp->installEventFilter(this);
}

bool CardKeys::isForPage(const QObject* receiver) const {
    const QWidget* focus = QApplication::focusWidget();
    return receiver == focus && m_page.isAncestorOf(focus) && QApplication::activePopupWidget() == nullptr;
}

bool CardKeys::eventFilter(QObject* receiver, QEvent* event) {
    const PadEvent* pad = PadEvent::from(event);
    if ((pad == nullptr && event->type() != QEvent::KeyPress) || !isForPage(receiver)) {
        return false;
    }
    const bool isUsed = pad != nullptr ? usePad(*pad) : useKey(*static_cast<QKeyEvent*>(event));
    if (isUsed) {
        event->accept();
    }
    return isUsed;
}

bool CardKeys::useKey(const QKeyEvent& event) const {
    const std::optional<Slot> slot = m_devices.bindings().slotOf(PhysicalKey::of(event));
    const bool isTyping = qobject_cast<QLineEdit*>(QApplication::focusWidget()) != nullptr;
    return slot && !isTyping && !event.isAutoRepeat() && !worksButtons(event.key()) && use(*slot, isArrow(event.key()));
}

bool CardKeys::usePad(const PadEvent& event) const {
    const std::optional<Slot> slot = m_devices.slotOf(event);
    const SeatSet pads = m_actions.people() & m_devices.gamepads().seats();
    if (!slot || !event.isDown || !pads.contains(event.seat)) {
        return false;
    }
    const bool isFirst = event.seat == pads.nth(0);
    // The card that has the focus opens its own menu.
    const bool isOnCard = qobject_cast<SeatButton*>(QApplication::focusWidget()) != nullptr;
    return !(isFirst && isOnCard) && use(*slot, isFirst);
}

bool CardKeys::use(Slot slot, bool worksMenus) const {
    if (!m_actions.people().contains(slot.seat)) {
        return false;
    }
    if (slot.action == Action::Swap) {
        m_actions.openMenu(slot.seat);
        return true;
    }
    if ((slot.action != Action::Left && slot.action != Action::Right) || (worksMenus && !m_mainButton.hasFocus())) {
        return false;
    }
    return m_actions.step(slot.seat, slot.action == Action::Left ? -1 : 1) || !worksMenus;
}

} // namespace gridfire
