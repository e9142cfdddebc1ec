#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// What enemies, chests and stalls give.
namespace gridfire::expedition {

/// The best that anybody who is still playing has in each art.
Skills bestSkillsOf(std::span<const Hero> heroes);

/// An item's weight times the party's best skill in its rating.
int dropWeightOf(const ItemKind& kind, const Skills& best);
Item rollItem(const Skills& best, Random& random);

/// For this party, this deep down: a weapon may come with runes.
Ware rollWare(const State& state, Random& random);
int priceOf(const Ware& ware, int depth);

/// Puts it on that cell of this room.
void place(State& state, Thing thing, Cell cell);
/// Lets it hop from there to somewhere near, where it can be fetched.
void drop(State& state, Thing thing, Point from);

void dropLootOf(State& state, const Enemy& enemy, const Hero& slayer);
void openChest(State& state, Thing& chest);

} // namespace gridfire::expedition
