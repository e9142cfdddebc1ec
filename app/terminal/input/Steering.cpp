#include "app/terminal/input/Steering.h"

namespace gridfire::terminal {

std::optional<Input> Steering::press(Key key) {
    if (const std::optional<Direction> way = directionOf(key)) {
        m_held = {actionFor(*way)};
        return pressAgain();
    }
    if (key == key::stop) {
        // Held, since a mere tap would let a step that is waiting be made first.
        m_held = m_game.stopAction ? ActionSet{*m_game.stopAction} : ActionSet();
        return pressAgain();
    }
    const std::optional<Action> action = actionOf(key, m_game);
    return action ? std::optional(Input{m_held, {*action}}) : std::nullopt;
}

Input Steering::letGo() {
    m_held = {};
    return {};
}

} // namespace gridfire::terminal
