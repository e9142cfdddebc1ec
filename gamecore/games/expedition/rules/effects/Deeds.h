#pragma once

#include "gamecore/games/expedition/rules/effects/Effects.h"

/// What each kind of effect does. Each function returns whether it changed anything.
namespace gridfire::expedition {

bool affectHero(State& state, const Effect& effect, const Cause& cause, Hero& hero);
bool affectEnemy(State& state, const Effect& effect, const Cause& cause, Creature& enemy);
/// For the kinds that have no scope.
bool affectRoom(State& state, const Effect& effect, const Cause& cause);

/// Returns the nearest enemy that can be hit within that reach of a place, or null.
Creature* nearestEnemy(State& state, Point to, int reach);

} // namespace gridfire::expedition
