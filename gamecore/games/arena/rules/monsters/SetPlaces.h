#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Places the sets that are there from the start, and returns the plans of all. The players are seated.
std::vector<SetPlan> placeMonsterSets(State& state, const Level& level);

} // namespace gridfire::arena
