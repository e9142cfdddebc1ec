#pragma once

#include "gamecore/games/squads/rules/State.h"

namespace gridfire::squads {

/// Forgets the blasts that have died down, and notes which cells the others have in flames now.
void ageBlasts(State& state);

/// Explodes the bombs that are due, and lets every blast act on what it covers.
void burn(State& state);

void putOut(State& state, Player& player, Fate fate);

} // namespace gridfire::squads
