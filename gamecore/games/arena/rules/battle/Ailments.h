#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Swaps each direction for its opposite.
ActionSet reversed(ActionSet actions);

/// Returns the inputs as the living players' characters follow them: reversed by a curse, or not at all in a stun.
Inputs inputsAsFelt(const State& state, Inputs inputs);

/// Gives whoever touches a cursed player the rest of that curse.
void spreadCurses(State& state);

} // namespace gridfire::arena
