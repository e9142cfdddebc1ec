#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// What a bot wants, and where it would go.
namespace gridfire::expedition {

/// About the damage that it does in a second; 0 for what a bot does not fight with.
int strengthOf(const Hero& hero, const Ware& weapon);

/// The weapon that it would give up for this one: 0 for the one in hand, or 1. None if it would keep both.
std::optional<int> weaponToGiveUp(const State& state, const Hero& hero, const Ware& offered);

/// The weapon that it would have smelted, numbered in the same way: one that is hardly better than a dagger.
std::optional<int> weaponToSmelt(const Hero& hero);

/// The nearest thing in this room that is worth a walk; or null. People have the first pick.
const Thing* errandOf(const State& state, const Hero& hero);

/// The door to the nearest room that a quest leads to, or else that is not cleared, and to the boss last; none if the
/// party is where it should be.
std::optional<Direction> wayOn(const State& state);

/// The line of the list of gains that it would choose.
int gainOf(const Hero& hero);

} // namespace gridfire::expedition
