#pragma once

#include "gamecore/games/arena/rules/State.h"

/// Goals, lives and the end of a round.
namespace gridfire::arena {

/// They include those that nests and waiting sets have yet to bring.
int monstersLeft(const State& state);
/// They include those that monsters will drop.
int gemsLeft(const State& state);

/// Whether the goal of a mission is met, apart from reaching an exit. If there is an exit, it is open then.
bool isGoalMet(const State& state);
bool isOutOfTime(const State& state);

void reachCheckpoints(State& state);
/// Puts a fallen player back on this cell, or on the nearest that has room. Returns false if there is none.
bool revive(State& state, Player& player, Cell place);
/// Brings back the dead who have a life left, once their time has come.
void returnPlayers(State& state);

/// Sets the outcome once the round is decided.
void judge(State& state);

} // namespace gridfire::arena
