#pragma once

#include "gamecore/games/arena/State.h"

namespace gridfire::arena {

/// Puts out the flames that have had their time, and takes away the boxes that they burnt.
void burnOut(State& state);

/// Carries the blasts on, and explodes the bombs that are due or on fire.
void spreadBlasts(State& state);

} // namespace gridfire::arena
