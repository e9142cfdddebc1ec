#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// What enemies, chests and stalls give.
namespace gridfire::expedition {

/// The best that anybody who is still playing has in each art.
Skills bestSkillsOf(std::span<const Hero> heroes);

/// Returns an item's weight times the party's best skill in its rating, or 0 if it is not in the pool. What can be had
/// only once is rarer when it has been dealt.
int dropWeightOf(const State& state, const ItemKind& kind);
/// Only an item of these sorts, unless there is none or they are empty.
Item rollItem(const State& state, Random& random, EnumSet<Sort> sorts = {});

/// For this party, this deep down: a weapon may come with runes.
Ware rollWare(const State& state, Random& random, EnumSet<Sort> sorts = {});
int priceOf(const Ware& ware, int depth);
/// Returns what the party pays, with the best discount that anybody has.
int discounted(const State& state, int price);

/// Puts it on that cell of this room.
void place(State& state, Thing thing, Cell cell);
/// Lets it hop from there to somewhere near, where it can be fetched.
void drop(State& state, Thing thing, Point from);

void dropLootOf(State& state, const Creature& enemy, const Hero& slayer);
void dropLootOfRock(State& state, Point from);
void openChest(State& state, Thing& chest);

} // namespace gridfire::expedition
