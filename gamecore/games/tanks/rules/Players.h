#pragma once

#include "gamecore/games/tanks/rules/State.h"

namespace gridfire::tanks {

/// One tick of a player's tank: driving, fuel, its gun, and all that it touches.
void play(State& state, Tank& tank, const Input& input);

/// Costs it a life, unless it is safe.
void harm(State& state, Tank& tank, Fate fate);

void refuel(State& state, Tank& tank);

/// Blows up the mine on this cell.
void setOffMine(State& state, Cell cell);

} // namespace gridfire::tanks
