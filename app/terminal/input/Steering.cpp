#include "app/terminal/input/Steering.h"

#include "gamecore/model/parts/Steering.h"

namespace gridfire::terminal {

std::optional<Input> Steering::press(Key key) {
    if (const std::optional<Direction> way = directionOf(key)) {
        m_held = {actionFor(*way)};
        return pressAgain();
    }
    if (key == key::stop) {
        // It is held, since a mere tap would let a step that is waiting be made first.
        const std::optional<Action> stop = m_game.parts.get<part::Steering>().stopAction;
        m_held = stop ? ActionSet{*stop} : ActionSet();
        return pressAgain();
    }
    const std::optional<Action> action = actionOf(key, m_game);
    return action ? std::optional(Input{m_held, {*action}}) : std::nullopt;
}

} // namespace gridfire::terminal
