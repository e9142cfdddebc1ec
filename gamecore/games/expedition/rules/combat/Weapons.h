#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// What heroes do to enemies.
namespace gridfire::expedition {

/// Where a melee weapon hits, short of any wall.
Area sweepOf(const Room& room, Point from, Side side, const Ware& weapon);

/// With the weapon in hand, if it can be used.
void attack(State& state, Hero& hero);

/// Spends a full gauge of rage.
void unleash(State& state, Hero& hero);

} // namespace gridfire::expedition
