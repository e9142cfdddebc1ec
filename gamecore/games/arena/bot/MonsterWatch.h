#pragma once

#include "gamecore/games/arena/bot/Forecast.h"

namespace gridfire::arena {

/// A bot minds the monsters that are this near.
inline constexpr int monsterSightSteps = 9;

/// Tells a forecast where a monster may be, and where it may strike. It allows for any turn that the monster can take
/// within `foresightTicks`, and after that for its going straight on. `reach` is room to work in.
void foreseeMonster(const State& state, const Monster& monster, int foresightTicks, Forecast& forecast,
                    DistanceField& reach);

} // namespace gridfire::arena
