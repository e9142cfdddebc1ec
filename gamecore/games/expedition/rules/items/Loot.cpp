#include "gamecore/games/expedition/rules/items/Loot.h"

#include "gamecore/games/expedition/rules/items/Runes.h"

namespace gridfire::expedition {
namespace {

constexpr int itemPercent = 4;
constexpr int foodPercent = 8;
constexpr int coinScatter = 70;
constexpr int rockItemPercent = 25;
constexpr int maxDiscount = 60;

void dropItems(State& state, int count, Point from) {
    for (; count > 0; --count) {
        drop(state, {.kind = Thing::Kind::Item, .ware = rollWare(state, state.random)}, from);
    }
}

void addThing(State& state, Thing thing) {
    thing.id = state.newId();
    thing.chamber = state.here;
    if (thing.kind == Thing::Kind::Item || thing.kind == Thing::Kind::Stall) {
        // What a hero drops was dealt before, or was with the hero from the start.
        const std::size_t row = rowOf(thing.ware.item);
        state.record.dealt[row] = state.record.dealt[row] || !state.record.taken[row];
    }
    addUpTo(State::maxThings, state.things, thing);
}

} // namespace

Skills bestSkillsOf(std::span<const Hero> heroes) {
    Skills best{{1, 1, 1}};
    for (const Hero& hero : heroes) {
        for (const Art art : allArts) {
            best[art] = std::max(best[art], hero.hasQuit ? 0 : hero.skills[art]);
        }
    }
    return best;
}

int dropWeightOf(const State& state, const ItemKind& kind) {
    const std::size_t row = rowOf(itemOf(kind));
    if (!state.pool[row] || (kind.does(Effect::Kind::Revive) && state.heroes.size() == 1)) {
        return 0;
    }
    const Skills best = bestSkillsOf(state.heroes);
    const bool isStale =
        state.record.dealt[row] && (kind.isWeapon() || kind.isWorn()) && state.mode != RunMode::Endless;
    return kind.weight * best[kind.rating.value_or(best.best())] * (isStale ? 1 : 4);
}

Item rollItem(const State& state, Random& random, EnumSet<Sort> sorts) {
    std::array<int, maxItems> sums{};
    int total = 0;
    for (const ItemKind& kind : itemKinds()) {
        total += sorts.empty() || sorts.contains(kind.sort) ? dropWeightOf(state, kind) : 0;
        sums[rowOf(itemOf(kind))] = total;
    }
    if (total == 0) {
        return sorts.empty() ? itemNamed("potion-health") : rollItem(state, random);
    }
    const std::span rows = std::span(sums).first(itemKinds().size());
    return static_cast<Item>(std::ranges::upper_bound(rows, random.below(total)) - rows.begin());
}

Ware rollWare(const State& state, Random& random, EnumSet<Sort> sorts) {
    Ware ware{rollItem(state, random, sorts)};
    if (kindOf(ware.item).attack.damage > 0) {
        ware.runes.add(itemNamed("rune-damage"), state.depth() + random.below(2));
        if (const Item rune = rollItem(state, random, {Sort::Rune});
            state.depth() > 0 && kindOf(rune).sort == Sort::Rune && random.below(2) == 1) {
            engrave(ware, rune);
        }
    }
    return ware;
}

int priceOf(const Ware& ware, int depth) {
    int runes = 0;
    for (const auto& stack : ware.runes) {
        runes += stack.count;
    }
    return kindOf(ware.item).price * (4 + (2 * depth) + runes) / 4;
}

int discounted(const State& state, int price) {
    int discount = 0;
    for (const Hero& hero : state.heroes) {
        discount = std::max(discount, hero.hasQuit ? 0 : hero.bonus(Bonus::Discount));
    }
    return percentOf(price, 100 - std::min(discount, maxDiscount));
}

void place(State& state, Thing thing, Cell cell) {
    thing.position = thing.from = centreOf(cell);
    addThing(state, thing);
}

void drop(State& state, Thing thing, Point from) {
    thing.from = from;
    thing.since = state.tick;
    if (thing.kind == Thing::Kind::Gold) {
        // Coins come to the heroes, so they may lie anywhere.
        const int across = state.random.between(-coinScatter, coinScatter);
        thing.position =
            state.room.slide(from, {across, state.random.between(-coinScatter, coinScatter)}, Gait::Flying);
    } else {
        thing.position = centreOf(state.freeCellNear(from.cell()));
    }
    addThing(state, thing);
}

void dropLootOf(State& state, const Creature& enemy, const Hero& slayer) {
    const int worth = enemy.isSummoned ? 0 : enemy.kind().worth;
    const int coins = worth > 0 ? state.random.between((worth + 2) / 3, ((2 * worth) + 2) / 3) : 0;
    const int percent =
        100 + slayer.bonus(Bonus::Gold) + (slayer.wasHitHere ? 0 : slayer.bonus(Bonus::GoldWhileUnhurt));
    if (const int amount = std::min(percentOf(coins, percent) + (2 * enemy.swag), maxAmount); amount > 0) {
        drop(state, {.kind = Thing::Kind::Gold, .amount = amount}, enemy.position);
    }
    if (const std::optional<Item> item =
            worth > 0 && !enemy.kind().drops.empty() ? findItem(enemy.kind().drops) : std::nullopt) {
        drop(state, {.kind = Thing::Kind::Item, .ware = {*item}}, enemy.position);
    }
    if (worth == 0) {
        return;
    }
    const int lot = state.random.below(100) * 100 / (100 + slayer.bonus(Bonus::Luck));
    if (enemy.kind().isBoss()) {
        dropItems(state, 1 + state.playingCount(), enemy.position);
    } else if (lot < itemPercent) {
        dropItems(state, 1, enemy.position);
    } else if (lot < itemPercent + foodPercent) {
        drop(state, {.kind = Thing::Kind::Food}, enemy.position);
    }
}

void dropLootOfRock(State& state, Point from) {
    drop(state, {.kind = Thing::Kind::Gold, .amount = state.random.between(5, 10) + (2 * state.depth())}, from);
    dropItems(state, state.random.chance(rockItemPercent, 100) ? 1 : 0, from);
}

void openChest(State& state, Thing& chest) {
    chest.kind = Thing::Kind::OpenChest;
    for (int pile = 0; pile < 3; ++pile) {
        drop(state, {.kind = Thing::Kind::Gold, .amount = state.random.between(4, 8) + state.depth()}, chest.position);
    }
    if (chest.amount > 0) {
        drop(state, {.kind = Thing::Kind::Item, .ware = chest.ware}, chest.position);
        return;
    }
    dropItems(state, state.chamber().role == Role::Fight ? 1 : 1 + (state.playingCount() / 2), chest.position);
}

} // namespace gridfire::expedition
