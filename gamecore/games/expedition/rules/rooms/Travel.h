#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// The course of a run: from room to room and floor to floor, and how fights end.
namespace gridfire::expedition {

/// Plans State::floor, and puts the party in its first room.
void enterFloor(State& state);

/// With no door to come in by, the heroes stand on the room's starts.
void enterChamber(State& state, int chamber, std::optional<Direction> door);

/// To the next floor, or out of the last.
void descend(State& state);

void raiseFallen(State& state);

/// Takes the party to a random room, but never to the boss. Where there is only one room, the fight goes on.
void flee(State& state);

/// Takes the party to a shop of this floor, and returns whether it could.
bool leadToShop(State& state);

/// After each step: ends the fight or the run if it is decided, and lets the party through a door.
void judge(State& state);

} // namespace gridfire::expedition
