#include "gamecore/games/expedition/rules/beings/Hero.h"

namespace gridfire::expedition {
namespace {

using Pairing = std::pair<Item, std::array<Item, 2>>;

std::vector<Pairing> findCombinations() {
    std::vector<Pairing> all;
    for (const ItemKind& kind : itemKinds()) {
        if (kind.sort == Sort::Combination) {
            all.emplace_back(itemOf(kind), std::array{itemNamed(kind.parts.front()), itemNamed(kind.parts.back())});
        }
    }
    return all;
}

void addBonuses(Bonuses& sum, const Gifts& gifts, int stacks) {
    for (const auto& [bonus, amount] : gifts.bonuses) {
        sum[bonus] += amount * stacks;
    }
}

} // namespace

void Hero::become(Calling newCalling) {
    const CallingKind& kind = kindOf(newCalling);
    calling = newCalling;
    health = maxHealth = kind.health;
    skills = kind.skills;
    weapons = {Ware{itemNamed(kind.weapons[0])}, Ware{itemNamed(kind.weapons[1])}};
    abilityReadyAt = 0;
    rebuild();
}

void Hero::swapWeapons() {
    std::swap(weapons.front(), weapons.back());
    std::swap(builds.front(), builds.back());
}

void Hero::rebuild() {
    builds = {buildWith(weapons.front()), buildWith(weapons.back())};
}

Build Hero::buildWith(const Ware& weapon) const {
    static const std::vector<Pairing> combinations = findCombinations();
    Build build;
    build.items.add(weapon.item);
    for (const auto* stacks : {&weapon.runes, &elixirs}) {
        for (const auto& [item, count] : *stacks) {
            build.items.add(item, count);
        }
    }
    for (const std::optional<Item>& item : worn) {
        build.items.add(item.value_or(Item()), item ? 1 : 0);
    }
    for (const auto& [combination, parts] : combinations) {
        build.items.add(combination, std::min(build.items.countOf(parts.front()), build.items.countOf(parts.back())));
    }
    addBonuses(build.bonuses, kindOf(calling).gifts, 1);
    for (const auto& [item, count] : build.items) {
        addBonuses(build.bonuses, kindOf(item).gifts, count);
    }
    build.bonuses[Bonus::Spread] = std::min(build.bonuses[Bonus::Spread], maxSpread);
    return build;
}

int Hero::powerWith(const Ware& weapon) const {
    const bool isOwn = &weapon == &weapons.front() || &weapon == &weapons.back();
    const Bonuses bonuses = isOwn ? builds[&weapon - weapons.data()].bonuses : buildWith(weapon).bonuses;
    const int percent = 100 + bonuses[Bonus::Damage] + (health == maxHealth ? bonuses[Bonus::DamageAtFullHealth] : 0) +
                        percentOf(bonuses[Bonus::DamageWhenHurt], 100 - (100 * health / maxHealth));
    // A skill of 5 gives the table's damage, and each point a tenth of it.
    return percent * (5 + skills[kindOf(weapon.item).rating.value_or(Art::Melee)]) / 10;
}

int Hero::damageWith(const Ware& weapon) const {
    return percentOf(kindOf(weapon.item).attack.damage, powerWith(weapon));
}

int Hero::temper() const {
    return conditions.has(Condition::Furious) ? 200 : (conditions.has(Condition::Weakened) ? 50 : 100);
}

int Hero::abilityRestTicks() const {
    return kindOf(calling).abilityRestTicks * 100 / (100 + bonus(Bonus::AbilityPace));
}

} // namespace gridfire::expedition
