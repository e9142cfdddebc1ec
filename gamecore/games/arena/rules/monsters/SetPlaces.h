#pragma once

#include "gamecore/games/arena/rules/Reach.h"
#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Whether a monster of this set may be placed on this cell of free floor.
bool suitsSet(const Level& level, const Reach& reach, const MonsterSet& set, const Species& species, Cell cell);

/// Places the sets that are there from the start, and returns the plans of all. The players are seated.
std::vector<SetPlan> placeMonsterSets(State& state, const Level& level);

} // namespace gridfire::arena
