#include "ui/input/HeldKeys.h"

#include <QKeyEvent>

namespace gridfire {

HeldKeys::HeldKeys() {
    qApp->installEventFilter(this);
}

bool HeldKeys::eventFilter(QObject* /*receiver*/, QEvent* event) {
    if (event->type() == QEvent::WindowDeactivate) {
        // Their releases may go to another program. A key that is still down afterwards shows by its repeats.
        m_keys.clear();
    } else if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        const auto& keyEvent = *static_cast<QKeyEvent*>(event);
        const PhysicalKey key = PhysicalKey::of(keyEvent);
        std::erase_if(m_keys, [key](PhysicalKey held) { return held.isSameAs(key); });
        if (event->type() == QEvent::KeyPress || keyEvent.isAutoRepeat()) {
            m_keys.push_back(key);
        }
    }
    return false;
}

} // namespace gridfire
