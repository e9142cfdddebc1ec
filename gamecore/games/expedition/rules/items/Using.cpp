#include "gamecore/games/expedition/rules/items/Using.h"

#include "gamecore/games/expedition/rules/effects/Effects.h"
#include "gamecore/games/expedition/rules/items/Loot.h"
#include "gamecore/games/expedition/rules/rooms/Dealings.h"
#include "gamecore/games/expedition/rules/rooms/Travel.h"

namespace gridfire::expedition {
namespace {

using Kind = Thing::Kind;

/// What has hopped out cannot be taken before it lands.
constexpr int itemHopTicks = 20;
constexpr int touch = 150;
constexpr int coinPull = cells(3) / 2;
constexpr int coinSpeed = 44;
constexpr int goldNewsTicks = seconds(1);

/// A rune that would add nothing to the weapon makes it mightier.
void engrave(Hero& hero, Item rune) {
    const std::size_t hand = kindOf(hero.weapons.front().item).attack.damage > 0 ? 0 : 1;
    const Bonuses& has = hero.builds[hand].bonuses;
    const auto& gives = kindOf(rune).gifts.bonuses;
    const Bonus first = gives.empty() ? Bonus::Damage : gives.front().first;
    const bool isWasted =
        (first == Bonus::Spread && has[first] == maxSpread) || (first == Bonus::Mirror && has[first] > 0);
    hero.weapons[hand].runes.add(isWasted ? itemNamed("rune-damage") : rune);
}

/// Returns what the item takes the place of.
std::optional<Ware> stow(State& state, Hero& hero, const Ware& ware) {
    const ItemKind& kind = kindOf(ware.item);
    if (kind.isWeapon()) {
        // With two that cannot strike or shoot, a hero might never clear another room.
        const auto arms = [](const Ware& weapon) {
            return kindOf(weapon.item).strikes() || kindOf(weapon.item).shoots();
        };
        const Ware old =
            std::exchange(arms(ware) || arms(hero.weapons.back()) ? hero.weapons.front() : hero.weapons.back(), ware);
        state.record.taken.set(rowOf(old.item));
        return old;
    }
    if (kind.isWorn() || kind.isForPocket()) {
        const std::optional<Item> old = std::exchange(kind.isWorn() ? hero.wearing(kind.sort) : hero.pocket, ware.item);
        return old ? std::optional(Ware{*old}) : std::nullopt;
    }
    if (kind.sort == Sort::Rune) {
        engrave(hero, ware.item);
    } else if (kind.sort == Sort::Elixir) {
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

void useThing(State& state, Hero& hero, Thing& thing) {
    if (thing.kind == Kind::Stairs) {
        descend(state);
    } else if (thing.kind == Kind::Statue && state.lockedHeroes.contains(allCallings[thing.amount])) {
        state.note(Happening::Kind::Refused, thing.position);
    } else if (thing.kind == Kind::Statue) {
        hero.become(allCallings[thing.amount]);
        state.note(Happening::Kind::Rise, hero.position);
    } else if (thing.kind == Kind::Item) {
        thing.kind = Kind::Gone;
        state.note(sightOfTaking(kindOf(thing.ware.item).sort), thing.position);
        take(state, hero, thing.ware);
    } else if (const int price = discounted(state, thing.amount); price <= state.gold) {
        state.gold -= price;
        state.record.count(Tally::GoldSpent, price);
        thing.kind = Kind::EmptyStall;
        state.note(Happening::Kind::Buy, thing.position);
        take(state, hero, thing.ware);
    } else {
        state.note(Happening::Kind::Refused, thing.position);
    }
}

/// Of those who are equally near, chance picks one, so that no seat is favoured.
Hero* nearestHero(State& state, Point to, int within, bool mustBeHungry = false) {
    Hero* nearest = nullptr;
    int ties = 0;
    for (Hero& hero : state.heroes) {
        const int distance = (hero.position - to).length();
        if (hero.isUp() && distance <= within &&
            (!mustBeHungry || (hero.health < hero.maxHealth && hero.bonus(Bonus::Nourishment) > -100))) {
            ties = distance < within ? 1 : ties + 1;
            nearest = ties == 1 || state.random.chance(1, ties) ? &hero : nearest;
            within = distance;
        }
    }
    return nearest;
}

void pullCoins(State& state, Thing& coins, bool isPeaceful) {
    const bool isDrawn = isPeaceful || std::ranges::any_of(state.heroes, [](const Hero& each) {
                             return each.isUp() && each.has(Bonus::Magnet);
                         });
    Hero* hero = nearestHero(state, coins.position, isDrawn ? cells(2 * maxRoom.width) : coinPull);
    if (hero == nullptr) {
        return;
    }
    if (const Offset way = hero->position - coins.position; way.length() > 2 * coinSpeed) {
        coins.position = coins.position + way.withLength(coinSpeed);
        return;
    }
    coins.kind = Kind::Gone;
    state.gold = std::min(state.gold + coins.amount, maxAmount);
    state.record.count(Tally::GoldFound, coins.amount);
    state.note(Happening::Kind::Coin, hero->position);
    const News& news = hero->news;
    if (news.kind == News::Kind::Gold && state.tick < news.since + goldNewsTicks) {
        state.tell(*hero, News::Kind::Gold, std::min(news.number + coins.amount, maxAmount));
    } else if (state.tick >= news.since + seconds(3) || news.kind == News::Kind::Gold) {
        state.tell(*hero, News::Kind::Gold, coins.amount);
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
    const Item item = ware.item;
    state.record.taken.set(rowOf(item));
    const std::optional<Ware> dropped = stow(state, hero, ware);
    hero.rebuild();
    if (kindOf(item).sort == Sort::Pet) {
        // A rest belongs to the hero, so that it cannot be cut short by dropping the pet and taking it again.
        hero.pet = {.position = hero.position, .readyAt = hero.pet.readyAt};
    }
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

void gather(State& state) {
    const bool isPeaceful = !state.hasFoes();
    // By number, since a chest adds to the list.
    for (std::size_t index = 0, count = state.things.size(); index < count; ++index) {
        Thing& thing = state.things[index];
        if (thing.chamber != state.here || state.tick < thing.since + itemHopTicks) {
            continue;
        }
        if (thing.kind == Kind::Gold) {
            pullCoins(state, thing, isPeaceful);
        } else if (thing.kind == Kind::Chest && nearestHero(state, thing.position, unitsPerCell) != nullptr) {
            openChest(state, thing);
        } else if (Hero* hero = thing.kind == Kind::Food ? nearestHero(state, thing.position, touch, true) : nullptr) {
            thing.kind = Kind::Gone;
            const int amount = percentOf(foodHealth * (2 + state.depth()) / 2, 100 + hero->bonus(Bonus::Nourishment));
            hero->heal(amount);
            state.tell(*hero, News::Kind::Food, amount);
            state.note(Happening::Kind::Heal, hero->position);
        }
    }
}

} // namespace gridfire::expedition
