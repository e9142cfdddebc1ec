#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Adds to a round's scene what a plain battle lacks: things, devices, warnings, signs, and a mission's stats and end.
void addExtras(Scene& scene, const State& state);

} // namespace gridfire::arena
