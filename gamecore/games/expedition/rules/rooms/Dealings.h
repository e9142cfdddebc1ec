#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// What heroes do with people and furniture.
namespace gridfire::expedition {

inline constexpr int maxTalks = 1000;

/// Whether the use key would act on it now.
bool isUsable(const State& state, const Fixture& fixture);

/// The nearest fixture that the use key would act on, unless a thing is nearer; or null.
const Fixture* fixtureAtHand(const State& state, const Hero& hero);

void useFixture(State& state, Hero& hero, Fixture& fixture);

/// What a meal or a mercenary costs this party.
int priceOf(const State& state, const Fixture& fixture);

/// Whether a hero who is up needs no key.
bool canPickLocks(const State& state);
bool canUnlock(const State& state);

/// The runestone that a smith makes of a weapon.
Item runeFrom(const Ware& weapon);
/// An anvil serves each hero once.
bool hasServed(const Fixture& anvil, Seat seat);

} // namespace gridfire::expedition
