#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// The course of a run: from room to room and floor to floor, and how fights end.
namespace gridfire::expedition {

/// Plans State::floor, and puts the party in its first room.
void enterFloor(State& state);

/// With no door to come in by, the heroes stand on the room's starts.
void enterChamber(State& state, int chamber, std::optional<Direction> door);

/// Shuts the doors. Whoever stands in one steps inside.
void beginFight(State& state);
/// The fallen get up, and what is left of the enemies goes.
void settleAfterWave(State& state);
/// Opens the doors again. A bout ends the round only if it is all that a single room is.
void endBout(State& state, bool isWon);

/// To the next floor, or out of the last.
void descend(State& state);

void raiseFallen(State& state);

/// Takes the party to a random room, but never to the boss. Where there is only one room, the fight goes on.
void flee(State& state);

/// Takes the party to a shop of this floor, and returns whether it could. In the endless mode a stall comes instead.
bool leadToShop(State& state);

/// After each step: ends the fight or the run if it is decided, and lets the party through a door.
void judge(State& state);

} // namespace gridfire::expedition
