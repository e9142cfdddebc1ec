#pragma once

#include "gamecore/games/arena/State.h"

namespace gridfire::arena {

/// Moves every living player, and marks the bombs that they kick.
void walkPlayers(State& state, const Inputs& inputs);

} // namespace gridfire::arena
