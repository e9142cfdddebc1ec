#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// What the party finds in a room.
namespace gridfire::expedition {

/// With something to sell.
void addStall(State& state, Cell cell, Random& random);

/// On the first visit: the chests and stalls, or statues. A room that lacks what its role needs is given it.
void furnish(State& state);

/// The enemies of State::wave.
void sendWave(State& state);

/// As tough as the depth and the size of the party ask. Null if there are too many already.
Creature* addEnemy(State& state, const SpeciesKind& kind, Cell cell);

} // namespace gridfire::expedition
