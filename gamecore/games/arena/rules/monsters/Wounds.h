#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Takes health from the monsters in fire, and kills those that have none left, are over a pit or are walled up. The
/// dead drop what they carry, and split.
void woundMonsters(State& state);

/// Kills only those that are walled up or over a pit.
void crushMonsters(State& state);

} // namespace gridfire::arena
