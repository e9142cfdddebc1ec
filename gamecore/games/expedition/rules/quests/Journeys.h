#pragma once

#include "gamecore/games/expedition/rules/quests/Scripts.h"

/// The quests that lead through other rooms of the floor.
namespace gridfire::expedition::journey {

extern const Script escort;
extern const Script hunt;
extern const Script stray;
extern const Script relics;

/// Whether all that is left is to go back to the giver.
bool isHomeward(const Task& task);

/// Is called when a fight has been won.
void countFight(State& state, Task& task);

} // namespace gridfire::expedition::journey
