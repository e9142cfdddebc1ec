#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// How many cells a monster's fire would cover, going this way in this lane, from -radius to radius.
int spitLength(const State& state, const Monster& monster, Direction way, int lane);

/// Lets the monsters eat, put bombs, spit, charge and summon.
void useAbilities(State& state);

} // namespace gridfire::arena
