#include "gamecore/games/expedition/rules/rooms/Dealings.h"

#include "gamecore/games/expedition/rules/beings/Allies.h"
#include "gamecore/games/expedition/rules/items/Loot.h"
#include "gamecore/games/expedition/rules/items/Using.h"
#include "gamecore/games/expedition/rules/quests/Bouts.h"
#include "gamecore/games/expedition/rules/quests/Tasks.h"

namespace gridfire::expedition {
namespace {

using Stage = Fixture::Stage;

constexpr int mealPrice = 12;
constexpr int mercenaryPrice = 36;

void removeFixture(State& state, int id) {
    std::erase_if(state.fixtures, [id](const Fixture& fixture) { return fixture.id == id; });
}

bool pay(State& state, const Fixture& fixture) {
    const int price = priceOf(state, fixture);
    const bool canPay = price <= state.gold;
    state.gold -= canPay ? price : 0;
    state.record.count(Tally::GoldSpent, canPay ? price : 0);
    state.note(canPay ? Happening::Kind::Buy : Happening::Kind::Refused, fixture.position);
    return canPay;
}

bool spendKey(State& state, const Fixture& lock) {
    const bool opens = canUnlock(state);
    state.keys -= opens && !canPickLocks(state) ? 1 : 0;
    state.note(opens ? Happening::Kind::Unlock : Happening::Kind::Refused, lock.position);
    return opens;
}

void talkTo(const State& state, Fixture& person) {
    person.talks = (person.talks + 1) % maxTalks;
    person.spokeAt = state.tick;
}

void serveMeal(State& state, Fixture& innkeeper) {
    if (innkeeper.stage != Stage::Fresh) {
        talkTo(state, innkeeper);
    } else if (pay(state, innkeeper)) {
        innkeeper.stage = Stage::Done;
        for (Hero& hero : state.heroes | std::views::filter(&Hero::isUp)) {
            hero.heal(hero.maxHealth);
            hero.mana = fullMana;
            state.note(Happening::Kind::Heal, hero.position);
        }
    }
}

void hire(State& state, const Hero& hero, const Fixture& mercenary) {
    if (std::ssize(state.allies) < State::maxAllies && pay(state, mercenary)) {
        addAlly(state, *mercenary.species, mercenary.position, hero.seat);
        removeFixture(state, mercenary.id);
    }
}

void pickPortrait(State& state, Fixture& picked) {
    for (Fixture& other : state.fixtures) {
        if (other.kind == Fixture::Kind::Portrait && other.chamber == state.here) {
            other.stage = &other == &picked ? Stage::Done : Stage::Spent;
        }
    }
    addUpTo(State::maxBanes, state.banes, picked.species);
    state.note(Happening::Kind::Combo, picked.position);
}

/// Half of the runes that were set in the weapon survive the fire.
void smelt(State& state, Hero& hero, Fixture& anvil) {
    if (hasServed(anvil, hero.seat)) {
        state.note(Happening::Kind::Refused, anvil.position);
        return;
    }
    anvil.which += 1 << indexOf(hero.seat);
    const Ware weapon = std::exchange(hero.weapons.front(), {itemNamed("dagger")});
    hero.rebuild();
    state.note(Happening::Kind::Fire, anvil.position);
    drop(state, {.kind = Thing::Kind::Item, .ware = {runeFrom(weapon)}}, anvil.position);
    for (int number = 0; const auto& stack : weapon.runes) {
        for (int count = 0; std::cmp_less(count, stack.count); ++count) {
            if (++number % 2 == 0) {
                drop(state, {.kind = Thing::Kind::Item, .ware = {stack.item}}, anvil.position);
            }
        }
    }
}

void unlockChest(State& state, const Fixture& lock) {
    if (!spendKey(state, lock)) {
        return;
    }
    const Fixture opened = lock;
    removeFixture(state, opened.id);
    place(state, {.kind = Thing::Kind::Chest, .ware = {opened.item.value_or(Item())}, .amount = opened.item ? 1 : 0},
          opened.position.cell());
    drop(state, {.kind = Thing::Kind::Item, .ware = rollWare(state, state.random, {Sort::Rune, Sort::Elixir})},
         opened.position);
}

void unlockDoor(State& state, const Fixture& lock) {
    const std::optional<int> beyond = chamberBeyond(state.plan, state.here, allDirections[lock.which]);
    if (beyond && spendKey(state, lock)) {
        state.plan[*beyond].isLocked = false;
        removeFixture(state, lock.id);
        state.layRoom();
    }
}

/// A giver first makes the plea, and the next press accepts it.
void hearOut(State& state, const Hero& hero, Fixture& giver) {
    const Quest quest = allQuests[giver.which];
    state.record.givers.insert(quest);
    if (giver.stage == Stage::Fresh) {
        giver.stage = Stage::Asked;
    } else if (giver.stage == Stage::Asked && !isBusyFor(state, quest)) {
        takeOn(state, giver, hero.seat);
    }
}

} // namespace

bool isUsable(const State& state, const Fixture& fixture) {
    using enum Fixture::Kind;
    if (fixture.kind == Candle) {
        return state.bout.runs(Quest::Vigil) && !bout::isShowingCandles(state, state.bout) &&
               fixture.stage == Stage::Fresh;
    }
    // Between the waves of the endless mode there is time to trade.
    const bool isAtPeace = state.wave == 0 || (state.mode == RunMode::Endless && !state.hasFoes());
    const bool isUsedUp = (fixture.kind == Gong || fixture.kind == Portrait) && fixture.stage != Stage::Fresh;
    return isAtPeace && !isUsedUp && (fixture.kind <= Lock || fixture.kind == Anvil);
}

const Fixture* fixtureAtHand(const State& state, const Hero& hero) {
    const Fixture* nearest = nullptr;
    int within = armsLength + (halfCell / 2);
    for (const Fixture& fixture : state.fixtures) {
        if (const int distance = (fixture.position - hero.position).length();
            fixture.chamber == state.here && distance <= within && isUsable(state, fixture) &&
            (fixture.kind == Fixture::Kind::Anvil || state.mayDecide(hero))) {
            nearest = &fixture;
            within = distance;
        }
    }
    const Thing* thing = nearest != nullptr ? thingAtHand(state, hero) : nullptr;
    return thing != nullptr && (thing->position - hero.position).length() <= within ? nullptr : nearest;
}

void useFixture(State& state, Hero& hero, Fixture& fixture) {
    using enum Fixture::Kind;
    state.record.people.insert(fixture.kind == Anvil ? Smith : (fixture.kind == Portrait ? Curator : fixture.kind));
    switch (fixture.kind) {
    case Innkeeper:
        serveMeal(state, fixture);
        break;
    case Giver:
        hearOut(state, hero, fixture);
        break;
    case Mercenary:
        hire(state, hero, fixture);
        break;
    case Portrait:
        pickPortrait(state, fixture);
        break;
    case Gong:
        takeOn(state, fixture, hero.seat);
        break;
    case LockedChest:
        unlockChest(state, fixture);
        break;
    case Lock:
        unlockDoor(state, fixture);
        break;
    case Anvil:
        smelt(state, hero, fixture);
        break;
    case Candle:
        bout::lightCandle(state, state.bout, fixture);
        break;
    default:
        talkTo(state, fixture);
    }
}

int priceOf(const State& state, const Fixture& fixture) {
    const int price = fixture.kind == Fixture::Kind::Mercenary ? mercenaryPrice : mealPrice * state.playingCount();
    return discounted(state, price * (2 + state.depth()) / 2);
}

bool canPickLocks(const State& state) {
    return std::ranges::any_of(state.heroes,
                               [](const Hero& hero) { return hero.isUp() && hero.has(Bonus::PicksLocks); });
}

bool canUnlock(const State& state) {
    return state.keys > 0 || canPickLocks(state);
}

Item runeFrom(const Ware& weapon) {
    return findItem(kindOf(weapon.item).smeltsInto).value_or(itemNamed("rune-damage"));
}

bool hasServed(const Fixture& anvil, Seat seat) {
    return (anvil.which / (1 << indexOf(seat))) % 2 == 1;
}

} // namespace gridfire::expedition
