#pragma once

#include "gamecore/games/tanks/rules/State.h"

namespace gridfire::tanks {

/// Every enemy thinks if it is at the centre of a cell, moves, and rams what it touches.
void moveEnemies(State& state);

} // namespace gridfire::tanks
