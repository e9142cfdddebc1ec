#include "gamecore/games/expedition/rules/items/Using.h"

#include "gamecore/games/expedition/rules/items/Loot.h"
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

void stack(int& count) {
    count = std::min(count + 1, maxStacked);
}

/// A rune that the weapon has its fill of makes it mightier.
void engrave(Hero& hero, Power power) {
    Ware& weapon = hero.weapons[kindOf(hero.weapons.front().item).attack.damage > 0 ? 0 : 1];
    if (power == Power::Spread && weapon.spread < maxSpread) {
        ++weapon.spread;
    } else if (power == Power::Mirror && !weapon.mirrors) {
        weapon.mirrors = true;
    } else {
        stack(weapon.might);
    }
}

/// What the hero has no room for then is dropped.
void take(State& state, Hero& hero, const Ware& ware) {
    const ItemKind& kind = kindOf(ware.item);
    std::optional<Ware> dropped;
    if (kind.isWeapon()) {
        // With two that do no harm, a hero could never clear another room.
        const bool wouldDisarm = kind.attack.damage == 0 && kindOf(hero.weapons.back().item).attack.damage == 0;
        dropped = std::exchange(wouldDisarm ? hero.weapons.back() : hero.weapons.front(), ware);
    } else if (kind.isRune()) {
        engrave(hero, kind.power);
    } else if (kind.isTrait()) {
        stack(kind.power == Power::Vigour ? hero.vigour : (kind.power == Power::Pride ? hero.pride : hero.greed));
    } else if (const std::optional<Item> old = std::exchange(hero.pocket, ware.item)) {
        dropped = Ware{*old};
    }
    if (dropped) {
        drop(state, {.kind = Kind::Item, .ware = *dropped}, hero.position);
    }
    state.tell(hero, News::Kind::Item, static_cast<int>(ware.item));
}

void useThing(State& state, Hero& hero, Thing& thing) {
    if (thing.kind == Kind::Stairs) {
        descend(state);
    } else if (thing.kind == Kind::Statue) {
        hero.become(allCallings[thing.amount]);
        state.note(Happening::Kind::Rise, hero.position);
    } else if (thing.kind == Kind::Item) {
        thing.kind = Kind::Gone;
        state.note(kindOf(thing.ware.item).isTrait() ? Happening::Kind::Drink : Happening::Kind::Take, thing.position);
        take(state, hero, thing.ware);
    } else if (thing.amount <= state.gold) {
        state.gold -= thing.amount;
        thing.kind = Kind::EmptyStall;
        state.note(Happening::Kind::Buy, thing.position);
        take(state, hero, thing.ware);
    } else {
        state.note(Happening::Kind::Refused, thing.position);
    }
}

bool canUsePocket(const State& state, const Hero& hero, Item item) {
    switch (kindOf(item).power) {
    case Power::Health:
        return hero.health < hero.maxHealth;
    case Power::Mana:
        return hero.mana < fullMana || std::ranges::any_of(hero.weapons, &Ware::roomsToWait);
    default:
        return state.hasFoes();
    }
}

void usePocket(State& state, Hero& hero, Item item) {
    hero.pocket.reset();
    state.tell(hero, News::Kind::Item, static_cast<int>(item));
    const Power power = kindOf(item).power;
    if (power == Power::Health) {
        hero.heal(hero.maxHealth / 2);
    } else if (power == Power::Mana) {
        hero.mana = fullMana;
        for (Ware& weapon : hero.weapons) {
            weapon.roomsToWait = 0;
        }
    } else {
        readScroll(state, hero, power);
    }
    state.note(power <= Power::Mana ? Happening::Kind::Drink : Happening::Kind::Scroll, hero.position);
}

void gain(State& state, Hero& hero, int line) {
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

/// Of those who are equally near, chance picks one, so that no seat is favoured.
Hero* nearestHero(State& state, Point to, int within, bool mustBeHurt = false) {
    Hero* nearest = nullptr;
    int ties = 0;
    for (Hero& hero : state.heroes) {
        const int distance = (hero.position - to).length();
        if (hero.isUp() && distance <= within && (!mustBeHurt || hero.health < hero.maxHealth)) {
            ties = distance < within ? 1 : ties + 1;
            nearest = ties == 1 || state.random.chance(1, ties) ? &hero : nearest;
            within = distance;
        }
    }
    return nearest;
}

void pullCoins(State& state, Thing& coins, bool isPeaceful) {
    Hero* hero = nearestHero(state, coins.position, isPeaceful ? cells(2 * maxRoom.width) : coinPull);
    if (hero == nullptr) {
        return;
    }
    if (const Offset way = hero->position - coins.position; way.length() > 2 * coinSpeed) {
        coins.position = coins.position + way.withLength(coinSpeed);
        return;
    }
    coins.kind = Kind::Gone;
    state.gold = std::min(state.gold + coins.amount, maxAmount);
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
    if (hero.cursor) {
        gain(state, hero, *hero.cursor);
    } else if (const Thing* thing = thingAtHand(state, hero)) {
        useThing(state, hero, state.things[thing - state.things.data()]);
    } else if (hero.gainsOwed > 0 && !state.hasFoes()) {
        hero.cursor = static_cast<int>(hero.skills.best());
    } else if (hero.pocket && canUsePocket(state, hero, *hero.pocket)) {
        usePocket(state, hero, *hero.pocket);
    }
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
            const int amount = foodHealth * (2 + state.depth()) / 2;
            hero->heal(amount);
            state.tell(*hero, News::Kind::Food, amount);
            state.note(Happening::Kind::Heal, hero->position);
        }
    }
}

} // namespace gridfire::expedition
