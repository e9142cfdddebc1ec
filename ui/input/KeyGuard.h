#pragma once

#include "gamecore/model/Scene.h"
#include "ui/play/Metronome.h"

#include <QWidget>

#include <functional>

namespace gridfire {

class MenuPanel;

/// Keeps the keys and gamepads of people who are still playing from working a result. It holds the panel's focus for a
/// second, and after that for as long as somebody goes on tapping a key that would work a button. The mouse works all
/// along.
class KeyGuard final : public QWidget {
    Q_OBJECT

public:
    /// Says whether a key is none that anybody plays with, and so gets through at once.
    using Exemption = std::function<bool(const QKeyEvent&)>;

    KeyGuard(MenuPanel& panel, Metronome::Time time, Exemption isExempt = {});

protected:
    bool event(QEvent* event) override;

private:
    void noteTap();
    void passTicks(int count);

    Exemption m_isExempt;
    MenuPanel& m_panel;
    /// This button gets the focus in the end.
    QWidget* m_mainButton;
    Metronome* m_metronome;
    int m_ticks = 0;
    int m_endTick = ticksPerSecond;
};

} // namespace gridfire
