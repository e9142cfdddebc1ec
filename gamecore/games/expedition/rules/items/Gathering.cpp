#include "gamecore/games/expedition/rules/items/Loot.h"
#include "gamecore/games/expedition/rules/items/Using.h"

namespace gridfire::expedition {
namespace {

constexpr int touch = 150;
constexpr int coinPull = cells(3) / 2;
constexpr int coinSpeed = 44;
constexpr int goldNewsTicks = seconds(1);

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
    coins.kind = Thing::Kind::Gone;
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

void gather(State& state) {
    using Kind = Thing::Kind;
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
