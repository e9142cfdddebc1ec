#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Destroys the nests that are on fire, and gives the devices their tick.
void updateDevices(State& state);

} // namespace gridfire::arena
