#pragma once

#include "gamecore/games/expedition/rules/State.h"

namespace gridfire::expedition {

/// One tick of each: walking, winding up, attacking, or getting over a blow.
void runEnemies(State& state);

} // namespace gridfire::expedition
