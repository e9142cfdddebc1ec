#pragma once

#include "gamecore/games/arena/State.h"

namespace gridfire::arena {

constexpr Action actionFor(Direction direction) {
    constexpr std::array actions{Action::Up, Action::Right, Action::Down, Action::Left};
    return actions[static_cast<std::size_t>(direction)];
}

/// Moves every living player, and marks the bombs that they kick.
void walkPlayers(State& state, const Inputs& inputs);

} // namespace gridfire::arena
