#pragma once

#include "gamecore/model/Game.h"
#include "ui/input/Bindings.h"
#include "ui/settings/KeyCap.h"

class QLabel;

namespace gridfire {

/// One player on the page of controls: a character, and a cap for each action, with the directions as they lie on a
/// keyboard.
class ControlsCard final : public QWidget {
    Q_OBJECT

public:
    /// The character is one of this game's.
    ControlsCard(Seat seat, const Game& game);

    Seat seat() const { return m_seat; }
    KeyCap& capFor(Action action) const { return *m_caps[static_cast<std::size_t>(action)]; }
    /// Says what the player plays with. One who is not ready has nothing to play with, and is drawn faintly.
    void showDevice(const QString& device, bool isReady);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Seat m_seat;
    const Game& m_game;
    int m_team;
    bool m_isReady = false;
    /// It only keeps the room in which the character is drawn.
    QWidget* m_portrait;
    QLabel* m_device;
    std::array<KeyCap*, actionCount> m_caps{};
};

} // namespace gridfire
