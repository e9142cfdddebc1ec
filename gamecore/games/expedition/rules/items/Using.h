#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// What heroes do with the things that lie about, and with what they have in their pockets.
namespace gridfire::expedition {

/// How near a hero must be to use something.
inline constexpr int armsLength = 190;

/// The nearest thing that the use key would act on; or null.
const Thing* thingAtHand(const State& state, const Hero& hero);

/// The use key takes, buys or enters what is at hand, and does nothing else.
void use(State& state, Hero& hero);

/// Gives a hero an item. What the hero has no room for then is dropped.
void take(State& state, Hero& hero, const Ware& ware);

/// Uses up what is in the pocket, unless that would do nothing.
void usePocket(State& state, Hero& hero);

/// Returns what a flask does, if the party knows that.
const Feat* knownBrewOf(const State& state, Item item);

/// Spends a level on what the cursor is on.
void gain(State& state, Hero& hero);

/// Gold, food and chests need no key.
void gather(State& state);

} // namespace gridfire::expedition
