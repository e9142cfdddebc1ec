#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Visits what the rules in this folder keep. The state's other fields come first.
void battleFields(State& state, Archive& archive);

} // namespace gridfire::arena
