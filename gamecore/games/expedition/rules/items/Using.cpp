#include "gamecore/games/expedition/rules/items/Using.h"

#include "gamecore/games/expedition/rules/effects/Effects.h"
#include "gamecore/games/expedition/rules/items/Loot.h"
#include "gamecore/games/expedition/rules/items/Runes.h"
#include "gamecore/games/expedition/rules/rooms/Dealings.h"
#include "gamecore/games/expedition/rules/rooms/Travel.h"

namespace gridfire::expedition {
namespace {

using Kind = Thing::Kind;

/// Returns 2 for a weapon that strikes or shoots, 1 for a spell that does damage, and 0 for any other.
int armamentOf(const Ware& weapon) {
    const ItemKind& kind = kindOf(weapon.item);
    return kind.strikes() || kind.shoots() ? 2 : static_cast<int>(kind.attack.damage > 0);
}

/// Returns what the item takes the place of.
std::optional<Ware> stow(State& state, Hero& hero, const Ware& ware) {
    const ItemKind& kind = kindOf(ware.item);
    if (kind.isWeapon()) {
        // A hero who gave up the last real weapon might never clear another room.
        auto& [inHand, spare] = hero.weapons;
        const Ware old =
            std::exchange(std::max(armamentOf(ware), armamentOf(spare)) >= armamentOf(inHand) ? inHand : spare, ware);
        state.record.taken.set(rowOf(old.item));
        return old;
    }
    if (kind.isWorn() || kind.isForPocket()) {
        const std::optional<Item> old = std::exchange(kind.isWorn() ? hero.wearing(kind.sort) : hero.pocket, ware.item);
        Ware left{old.value_or(Item())};
        if (kind.sort == Sort::Pet) {
            left.readyAt = std::exchange(hero.pet, {.position = hero.position, .readyAt = ware.readyAt}).readyAt;
        }
        return old ? std::optional(left) : std::nullopt;
    }
    if (kind.sort == Sort::Elixir) {
        hero.elixirs.add(ware.item);
        state.record.count(Tally::Drinks);
        apply(state, kind.effects, Cause::of(state, hero));
    } else if (kind.sort == Sort::Key) {
        state.keys = std::min(state.keys + 1, maxAmount);
    }
    return std::nullopt;
}

/// Returns a combination that the hero has with either weapon, and that the run has not had before.
std::optional<Item> newCombinationOf(const State& state, const Hero& hero) {
    for (const Build& build : hero.builds) {
        for (const auto& stack : build.items) {
            if (kindOf(stack.item).sort == Sort::Combination && !state.record.taken[rowOf(stack.item)]) {
                return stack.item;
            }
        }
    }
    return std::nullopt;
}

Happening::Kind sightOfTaking(Sort sort) {
    using enum Happening::Kind;
    return sort == Sort::Elixir ? Drink : (sort == Sort::Mount ? Mount : (sort == Sort::Key ? Key : Take));
}

/// Nothing is left of what the last hero's ability gave, or everybody would set out with a golem and full rage.
void changeCalling(State& state, Hero& hero, Calling calling) {
    hero.become(calling);
    hero.rage = 0;
    std::erase_if(state.allies, [&](const Creature& ally) { return ally.isSummoned && ally.hero == hero.seat; });
    state.note(Happening::Kind::Rise, hero.position);
}

void useThing(State& state, Hero& hero, Thing& thing) {
    if (thing.kind == Kind::Stairs) {
        descend(state);
    } else if (thing.kind == Kind::Statue && !state.lockedHeroes.contains(allCallings[thing.amount])) {
        changeCalling(state, hero, allCallings[thing.amount]);
    } else if (thing.kind == Kind::Item) {
        thing.kind = Kind::Gone;
        state.note(sightOfTaking(kindOf(thing.ware.item).sort), thing.position);
        take(state, hero, thing.ware);
    } else if (const int price = discounted(state, thing.amount); thing.kind == Kind::Stall && price <= state.gold) {
        state.gold -= price;
        state.record.count(Tally::GoldSpent, price);
        thing.kind = Kind::EmptyStall;
        state.note(Happening::Kind::Buy, thing.position);
        take(state, hero, thing.ware);
    } else {
        state.note(Happening::Kind::Refused, thing.position);
    }
}

} // namespace

const Thing* thingAtHand(const State& state, const Hero& hero) {
    const Thing* nearest = nullptr;
    int within = armsLength;
    for (const Thing& thing : state.things) {
        const bool isUsable = thing.kind == Kind::Item || thing.kind == Kind::Statue ||
                              ((thing.kind == Kind::Stall || thing.kind == Kind::Stairs) && state.mayDecide(hero));
        if (const int distance = (thing.position - hero.position).length();
            isUsable && thing.chamber == state.here && distance <= within && state.tick >= thing.since + itemHopTicks) {
            nearest = &thing;
            within = distance;
        }
    }
    return nearest;
}

void use(State& state, Hero& hero) {
    if (state.isForesight) {
        return;
    }
    if (const Fixture* fixture = fixtureAtHand(state, hero)) {
        useFixture(state, hero, state.fixtures[fixture - state.fixtures.data()]);
    } else if (const Thing* thing = thingAtHand(state, hero)) {
        useThing(state, hero, state.things[thing - state.things.data()]);
    }
}

void take(State& state, Hero& hero, const Ware& ware) {
    state.record.taken.set(rowOf(ware.item));
    Ware& engraved = kindOf(hero.weapons.front().item).attack.damage > 0 ? hero.weapons.front() : hero.weapons.back();
    const Item item = kindOf(ware.item).sort == Sort::Rune ? engrave(engraved, ware.item) : ware.item;
    const std::optional<Ware> dropped = stow(state, hero, ware);
    hero.rebuild();
    if (dropped) {
        drop(state, {.kind = Kind::Item, .ware = *dropped}, hero.position);
    }
    const std::optional<Item> combination = newCombinationOf(state, hero);
    if (combination) {
        state.record.taken.set(rowOf(*combination));
        state.note(Happening::Kind::Combo, hero.position);
    }
    state.tell(hero, News::Kind::Item, static_cast<int>(combination.value_or(item)));
}

void usePocket(State& state, Hero& hero) {
    if (!hero.pocket) {
        return;
    }
    const Item item = *hero.pocket;
    const ItemKind& kind = kindOf(item);
    const bool isFlask = kind.sort == Sort::Flask;
    const Effects& effects = isFlask ? brewOf(item, state.seed).effects : kind.effects;
    bool hasWorked = apply(state, effects, Cause::of(state, hero, Shot::Source::Other)) || isFlask;
    for (Hero& other : state.heroes) {
        if (&other != &hero && other.isUp() && kind.sort == Sort::Potion && hero.has(Bonus::SharesPotions)) {
            hasWorked = apply(state, effects, Cause::of(state, other)) || hasWorked;
        }
    }
    if (!hasWorked) {
        state.tell(hero, News::Kind::NoUse);
        state.note(Happening::Kind::Refused, hero.position);
        return;
    }
    hero.pocket.reset();
    state.record.count(Tally::Drinks, kind.isDrink() ? 1 : 0);
    state.record.count(Tally::FlasksTasted, isFlask && knownBrewOf(state, item) == nullptr ? 1 : 0);
    state.tasted[rowOf(item)] = isFlask;
    state.tell(hero, isFlask ? News::Kind::Tasted : News::Kind::Item, static_cast<int>(item));
    state.note(kind.isDrink() ? Happening::Kind::Drink : Happening::Kind::Scroll, hero.position);
}

const Feat* knownBrewOf(const State& state, Item item) {
    const auto knows = [](const Hero& hero) { return !hero.hasQuit && hero.has(Bonus::KnowsFlasks); };
    const bool isKnown =
        kindOf(item).sort == Sort::Flask && (state.tasted[rowOf(item)] || std::ranges::any_of(state.heroes, knows));
    return isKnown ? &brewOf(item, state.seed) : nullptr;
}

void gain(State& state, Hero& hero) {
    const int line = hero.cursor.value_or(0);
    if (line < std::ssize(allArts) && hero.skills[allArts[line]] < maxSkill) {
        ++hero.skills[allArts[line]];
    } else {
        hero.maxHealth = std::min(hero.maxHealth + healthPerLevel, maxAmount);
        hero.heal(healthPerLevel);
    }
    --hero.gainsOwed;
    hero.cursor = hero.gainsOwed > 0 ? hero.cursor : std::nullopt;
    state.note(Happening::Kind::Level, hero.position);
}

} // namespace gridfire::expedition
