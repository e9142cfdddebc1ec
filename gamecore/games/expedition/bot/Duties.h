#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// What a bot does about people, locks, challenges and quests.
namespace gridfire::expedition {

/// Where the challenge or the quest needs this hero to be, if that matters. The leader runs the errands of a party of
/// bots, and beside people a bot only keeps to the ring and out of the storm.
std::optional<Area> postOf(const State& state, const Hero& hero);

/// The nearest fixture in this room that it would use; or null.
const Fixture* dealingOf(const State& state, const Hero& hero);

/// The plate or the switch that the leader tries for a while, if a gate keeps the party from a chest.
std::optional<Cell> deviceToTry(const State& state);

/// Whether the time for trying devices is over, and this place is behind a gate.
bool hasGivenUpOn(const State& state, Point place);

/// The rooms that a quest still leads to. A bot gives up on one that has not got further for a long time.
Chambers goalsOf(const State& state);

/// Whether the party has been at peace in this room for so long that whatever it wants there must be out of reach.
bool hasLingered(const State& state);

} // namespace gridfire::expedition
