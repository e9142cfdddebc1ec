#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// How challenges and quests begin and end. A party has at most one bout and one journey at a time.
namespace gridfire::expedition {

/// How near a hero must come to pick something up or to light a beacon, and half the side of a ring.
inline constexpr int touchReach = 170;
inline constexpr int ringReach = cells(3) / 2;

/// Whether that quest would be one journey too many.
bool isBusyFor(const State& state, Quest quest);

/// Begins the challenge of a gong, or the quest of a giver.
void takeOn(State& state, Fixture& giver, Seat hero);

/// Each of these is called after a step, if there is such a task. Nobody stays fallen after a bout.
void judgeBout(State& state);
void judgeJourney(State& state);

/// Is called when the party has come into a room.
void resumeJourney(State& state);

/// Fails the task if it is running, because the party is leaving its room or its floor.
void abandon(State& state, Task& task);

} // namespace gridfire::expedition
