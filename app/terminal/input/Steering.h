#pragma once

#include "app/terminal/input/Keys.h"

namespace gridfire::terminal {

/// The keys of a real-time game. A terminal tells of no release, so a direction is held until another or the stop key.
class Steering {
public:
    explicit Steering(const GameInfo& game) : m_game(game) {}

    /// Returns nothing if the key means nothing.
    std::optional<Input> press(Key key);
    /// Returns what is held, as if it had just been pressed, since presses are lost in a countdown.
    Input pressAgain() const { return {m_held, m_held}; }
    void letGo() { m_held = {}; }

private:
    const GameInfo& m_game;
    ActionSet m_held;
};

} // namespace gridfire::terminal
