#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// What heroes do with the things that lie about, and with what they have in their pockets.
namespace gridfire::expedition {

/// How near a hero must be to use something.
inline constexpr int armsLength = 190;

/// The nearest thing that the use key would act on; or null.
const Thing* thingAtHand(const State& state, const Hero& hero);

/// The use key: on a thing at hand, else for a level's gain, else on the pocket.
void use(State& state, Hero& hero);

/// Gold, food and chests need no key.
void gather(State& state);

inline constexpr int fuseTicks = seconds(2);
inline constexpr Offset kegReach{cells(5) / 2, cells(5) / 2};

/// `power` is Barrels, Peace or Flee.
void readScroll(State& state, const Hero& reader, Power power);

/// Blows up a boss that was turned into a barrel, which hurts all who are near.
void explodeKeg(State& state, Enemy& keg);

} // namespace gridfire::expedition
