#include "gamecore/games/expedition/rules/items/Loot.h"

namespace gridfire::expedition {
namespace {

constexpr int itemPercent = 4;
constexpr int foodPercent = 8;
constexpr int coinScatter = 70;

void dropItems(State& state, int count, Point from) {
    for (; count > 0; --count) {
        drop(state, {.kind = Thing::Kind::Item, .ware = rollWare(state, state.random)}, from);
    }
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

int dropWeightOf(const ItemKind& kind, const Skills& best) {
    return kind.weight * best[kind.rating];
}

Item rollItem(const Skills& best, Random& random) {
    int total = 0;
    for (const ItemKind& kind : itemKinds()) {
        total += dropWeightOf(kind, best);
    }
    int lot = random.below(total);
    std::size_t row = 0;
    for (; lot >= dropWeightOf(itemKinds()[row], best); ++row) {
        lot -= dropWeightOf(itemKinds()[row], best);
    }
    return static_cast<Item>(row);
}

Ware rollWare(const State& state, Random& random) {
    Ware ware{rollItem(bestSkillsOf(state.heroes), random)};
    if (kindOf(ware.item).attack.damage > 0) {
        ware.might = std::min(state.depth() + random.below(2), maxStacked);
    }
    return ware;
}

int priceOf(const Ware& ware, int depth) {
    return kindOf(ware.item).price * (4 + (2 * depth) + ware.might) / 4;
}

void place(State& state, Thing thing, Cell cell) {
    thing.id = state.newId();
    thing.chamber = state.here;
    thing.position = thing.from = centreOf(cell);
    addUpTo(State::maxThings, state.things, thing);
}

void drop(State& state, Thing thing, Point from) {
    thing.id = state.newId();
    thing.chamber = state.here;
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
    addUpTo(State::maxThings, state.things, thing);
}

void dropLootOf(State& state, const Enemy& enemy, const Hero& slayer) {
    const int worth = enemy.kind().worth;
    const int coins = state.random.between((worth + 2) / 3, ((2 * worth) + 2) / 3);
    const int halves = 2 + (slayer.wasHitHere ? 0 : slayer.greed);
    drop(state, {.kind = Thing::Kind::Gold, .amount = (coins * halves + 1) / 2}, enemy.position);
    if (enemy.kind().isBoss()) {
        dropItems(state, 1 + state.playingCount(), enemy.position);
    } else if (const int lot = state.random.below(100); lot < itemPercent) {
        dropItems(state, 1, enemy.position);
    } else if (lot < itemPercent + foodPercent) {
        drop(state, {.kind = Thing::Kind::Food}, enemy.position);
    }
}

void openChest(State& state, Thing& chest) {
    chest.kind = Thing::Kind::OpenChest;
    for (int pile = 0; pile < 3; ++pile) {
        drop(state, {.kind = Thing::Kind::Gold, .amount = state.random.between(4, 8) + state.depth()}, chest.position);
    }
    dropItems(state, state.chamber().role == Role::Fight ? 1 : 1 + (state.playingCount() / 2), chest.position);
}

} // namespace gridfire::expedition
