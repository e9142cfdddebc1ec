#pragma once

#include "gamecore/games/tanks/rules/State.h"

namespace gridfire::tanks {

/// Bases heal, and make enemies.
void runBases(State& state);

void chipArmour(State& state, Cell cell);

/// Every tank in play is refuelled.
void destroyBase(State& state, Cell core);

} // namespace gridfire::tanks
