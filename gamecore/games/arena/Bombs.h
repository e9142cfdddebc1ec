#pragma once

#include "gamecore/games/arena/State.h"

namespace gridfire::arena {

/// What the bomb key and the second key do: put, detonate, throw, and put an obstacle.
void usePowers(State& state, const Inputs& inputs);

/// Sets kicked bombs going, and moves those that slide.
void slideBombs(State& state);

} // namespace gridfire::arena
