#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Lets arrows send on the bombs in their middle, and mortars catch and fire theirs.
void workFloors(State& state);

/// Gives the bombs that are over a pit back to their owners.
void swallowBombs(State& state);

} // namespace gridfire::arena
