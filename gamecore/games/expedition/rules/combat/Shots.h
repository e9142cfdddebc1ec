#pragma once

#include "gamecore/games/expedition/rules/State.h"

namespace gridfire::expedition {

/// One use of a weapon that shoots, with all that its runes add.
void loose(State& state, const Hero& hero, const Ware& weapon, Point from, Side side);

void flyShots(State& state);
void runTurrets(State& state);

} // namespace gridfire::expedition
