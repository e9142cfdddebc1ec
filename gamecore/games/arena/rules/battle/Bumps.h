#pragma once

#include "gamecore/games/arena/rules/State.h"

/// What sliding bombs do when something is in their way.
namespace gridfire::arena {

/// What the bomb does on sliding into this cell, which has no room for it.
Bump bumpAt(const State& state, const Bomb& bomb, Cell cell);

/// Makes the bomb do that. It is in the middle of its cell, and has stopped.
void applyBump(State& state, Bomb& bomb, Bump bump);

} // namespace gridfire::arena
