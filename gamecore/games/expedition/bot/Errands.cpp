#include "gamecore/games/expedition/bot/Errands.h"

#include "gamecore/games/expedition/bot/Duties.h"
#include "gamecore/games/expedition/rules/items/Loot.h"
#include "gamecore/games/expedition/rules/rooms/Dealings.h"

namespace gridfire::expedition {
namespace {

/// An item is left for the people for so long.
constexpr int courtesyTicks = seconds(8);
constexpr int worthOfLifeStaff = 14;

int worthOf(const State& state, const Hero& hero, const Ware& first, const Ware& second) {
    const auto [weaker, stronger] = std::minmax({strengthOf(hero, first), strengthOf(hero, second)});
    const bool revives = state.heroes.size() > 1 && (kindOf(first.item).does(Effect::Kind::Revive) ||
                                                     kindOf(second.item).does(Effect::Kind::Revive));
    return (4 * stronger) + weaker + (revives ? 4 * worthOfLifeStaff : 0);
}

bool wants(const State& state, const Hero& hero, const Ware& ware) {
    const ItemKind& kind = kindOf(ware.item);
    if (kind.isWeapon()) {
        return weaponToGiveUp(state, hero, ware).has_value();
    }
    if (kind.isWorn()) {
        const std::optional<Item> worn = hero.wearing(kind.sort);
        return !worn || kindOf(*worn).price < kind.price;
    }
    if (kind.sort == Sort::Key && canPickLocks(state)) {
        return false;
    }
    using enum Effect::Kind;
    const bool isOfUse = !kind.does(Mana) && !kind.does(Flee) && !kind.does(Shop) && !kind.does(Map);
    return !kind.isForPocket() ||
           (isOfUse && (!hero.pocket || (kind.does(HealShare) && !kindOf(*hero.pocket).does(HealShare))));
}

bool isErrand(const State& state, const Hero& hero, const Thing& thing) {
    const auto anyPerson = [&](auto holds) {
        return std::ranges::any_of(state.heroes, [&](const Hero& each) {
            return &each != &hero && each.isUp() && !state.bots.contains(each.seat) && holds(each);
        });
    };
    switch (thing.kind) {
    case Thing::Kind::Item:
        return wants(state, hero, thing.ware) && !anyPerson([&](const Hero& person) {
                   return state.tick < thing.since + courtesyTicks ||
                          (person.position - thing.position).length() < cells(2);
               });
    case Thing::Kind::Food:
        return hero.health + foodHealth <= hero.maxHealth && hero.bonus(Bonus::Nourishment) > -100 &&
               !anyPerson([&](const Hero& person) {
                   return person.maxHealth - person.health >= hero.maxHealth - hero.health;
               });
    case Thing::Kind::Chest:
        return state.mayDecide(hero);
    case Thing::Kind::Stall:
        return state.mayDecide(hero) && discounted(state, thing.amount) <= state.gold && wants(state, hero, thing.ware);
    default:
        return false;
    }
}

/// Of two things on one spot, the use key may never get the one that is wanted.
bool isCovered(const State& state, const Thing& thing) {
    return std::ranges::any_of(state.things, [&](const Thing& other) {
        return &other != &thing && other.chamber == thing.chamber && other.position == thing.position;
    });
}

} // namespace

int strengthOf(const Hero& hero, const Ware& weapon) {
    const ItemKind& kind = kindOf(weapon.item);
    if (!kind.strikes() && !kind.shoots()) {
        return 0;
    }
    // It goes by what does not change with health, or it would swap weapons back and forth.
    int percent = 100 + (kind.gifts.perks.empty() ? 0 : 20);
    for (const auto& stack : weapon.runes) {
        percent += 22 * stack.count;
    }
    if (kind.attack.missile) {
        const MissileKind& missile = kindOf(*kind.attack.missile);
        const auto more = std::ranges::max_element(missile.effects, {}, &Effect::amount);
        percent = percentOf(percent, 100 +
                                         (more == missile.effects.end() || more->kind == Effect::Kind::Shove
                                              ? 0
                                              : std::max(more->amount * 3 / 4, 25)) +
                                         (missile.flight == MissileKind::Flight::Plain ? 0 : 30));
    }
    return percentOf(kind.attack.damage * (5 + hero.skills[kind.rating.value_or(Art::Melee)]) * 6 /
                         kind.attack.cooldownTicks,
                     percent);
}

std::optional<int> weaponToGiveUp(const State& state, const Hero& hero, const Ware& offered) {
    const auto& [held, spare] = hero.weapons;
    const int withoutHeld = worthOf(state, hero, offered, spare);
    const int withoutSpare = worthOf(state, hero, held, offered);
    // By a margin, so that it is worth the walk.
    if (std::max(withoutHeld, withoutSpare) <= worthOf(state, hero, held, spare) * 21 / 20) {
        return std::nullopt;
    }
    return withoutHeld >= withoutSpare ? 0 : 1;
}

std::optional<int> weaponToSmelt(const Hero& hero) {
    const auto [held, spare] = std::pair(strengthOf(hero, hero.weapons.front()), strengthOf(hero, hero.weapons.back()));
    // Where they are alike, it is the one in hand, or it would swap them for ever.
    const int weaker = spare < held ? 1 : 0;
    const bool isWorthKeeping = kindOf(hero.weapons[weaker].item).does(Effect::Kind::Revive) ||
                                2 * std::min(held, spare) > 3 * strengthOf(hero, {itemNamed("dagger")});
    return isWorthKeeping ? std::nullopt : std::optional(weaker);
}

const Thing* errandOf(const State& state, const Hero& hero) {
    const Thing* nearest = nullptr;
    for (const Thing& thing : state.things) {
        if (thing.chamber == state.here && state.ground.reaches(thing.position.cell()) &&
            !hasGivenUpOn(state, thing.position) && isErrand(state, hero, thing) &&
            (nearest == nullptr ||
             (thing.position - hero.position).length() < (nearest->position - hero.position).length()) &&
            !isCovered(state, thing)) {
            nearest = &thing;
        }
    }
    return nearest;
}

std::optional<Direction> wayOn(const State& state) {
    struct Lead {
        int chamber = 0;
        std::optional<Direction> firstDoor;
    };
    const Chambers goals = goalsOf(state);
    std::array<Lead, maxChambers> leads{Lead{state.here}};
    std::size_t count = 1;
    std::optional<Direction> toBoss;
    std::optional<Direction> toNew;
    for (std::size_t next = 0; next < count; ++next) {
        const auto [chamber, firstDoor] = leads[next];
        const Chamber& room = state.plan[chamber];
        if (goals.contains(static_cast<std::uint8_t>(chamber))) {
            return firstDoor;
        }
        if (room.role == Role::Boss) {
            toBoss = firstDoor;
        } else if (!toNew && (room.isLocked ? canUnlock(state) : !room.isCleared)) {
            toNew = firstDoor;
        }
        for (const Direction wall : state.plan[chamber].isCleared ? state.plan[chamber].doors : Doors()) {
            const int beyond = chamberBeyond(state.plan, chamber, wall).value();
            if (std::ranges::count(std::span(leads).first(count), beyond, &Lead::chamber) == 0) {
                leads[count++] = {beyond, firstDoor.value_or(wall)};
            }
        }
    }
    return toNew ? toNew : toBoss;
}

int gainOf(const Hero& hero) {
    return (hero.level - hero.gainsOwed) % 3 == 2 ? Hero::gainCount - 1 : static_cast<int>(hero.skills.best());
}

} // namespace gridfire::expedition
