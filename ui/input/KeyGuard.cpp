#include "ui/input/KeyGuard.h"

#include "ui/input/PadControl.h"
#include "ui/input/PhysicalKey.h"
#include "ui/play/MenuPanel.h"

#include <QKeyEvent>

namespace gridfire {

KeyGuard::KeyGuard(MenuPanel& panel, Metronome::Time time, Exemption isExempt)
    : QWidget(&panel), m_isExempt(std::move(isExempt)), m_panel(panel), m_mainButton(panel.focusProxy()),
      m_metronome(new Metronome(time, this)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    panel.setFocusProxy(this);
    panel.setButtonsDimmed(true);
    connect(m_metronome, &Metronome::ticked, this, &KeyGuard::passTicks);
    m_metronome->start();
}

void KeyGuard::noteTap() {
    // Taps that are closer together than this are taken for play, and not for an answer.
    constexpr int quietTicks = ticksPerSecond * 3 / 4;
    m_endTick = std::max(m_endTick, m_ticks + quietTicks);
}

void KeyGuard::passTicks(int count) {
    m_ticks += count;
    if (m_ticks < m_endTick) {
        return;
    }
    m_metronome->stop();
    m_panel.setButtonsDimmed(false);
    m_panel.setFocusProxy(m_mainButton);
    // Not hasFocus(), which is false while another window is active.
    if (window()->focusWidget() == this) {
        m_mainButton->setFocus();
    }
    deleteLater();
}

bool KeyGuard::event(QEvent* event) {
    if (const PadEvent* pad = PadEvent::from(event)) {
        if (pad->isDown && (pad->control == PadControl::A || pad->control == PadControl::B)) {
            noteTap();
        }
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride) {
        // One player's Ctrl with another's letter is not a shortcut. The function keys still are.
        event->setAccepted(static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ControlModifier));
        return true;
    }
    if (event->type() == QEvent::KeyPress) {
        const auto& press = *static_cast<QKeyEvent*>(event);
        if (worksButtons(press.key()) && !press.isAutoRepeat()) {
            noteTap();
        }
        // Esc is no seat's key, so somebody else's tapping does not hold it up.
        event->setAccepted((press.key() != Qt::Key_Escape || m_ticks < ticksPerSecond) &&
                           !(m_isExempt && m_isExempt(press)));
        return true;
    }
    return QWidget::event(event);
}

} // namespace gridfire
