#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Applies the level's rules by which bombs move or appear without a player: they slide as soon as they are put, they
/// are haunted, or the walls launch them.
void stirBombs(State& state);

/// A sliding bomb has run into this cell. Those who are stunned already are not stunned for longer.
void stunPlayersOn(State& state, Cell cell, const Bomb& bomb);

} // namespace gridfire::arena
