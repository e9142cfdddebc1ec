#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Gives each tile its ring, by its distance from the level's border. Returns how many rings there are.
int numberRings(State& state);

} // namespace gridfire::arena
