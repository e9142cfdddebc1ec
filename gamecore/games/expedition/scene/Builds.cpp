#include "gamecore/games/expedition/scene/Builds.h"

#include "gamecore/games/expedition/Guide.h"

namespace gridfire::expedition {
namespace {

std::vector<Belonging> belongingsOf(const Hero& hero) {
    using enum Belonging::Place;
    std::vector<Belonging> all;
    const auto add = [&all](Belonging::Place place, Item item, int number = 1) {
        all.push_back({place, kindOf(item).id, number});
    };
    const auto addWeapon = [&](const Ware& weapon, Belonging::Place place, Belonging::Place runesPlace) {
        add(place, weapon.item, std::max(hero.damageWith(weapon), 0));
        for (const auto& [rune, count] : weapon.runes) {
            add(runesPlace, rune, count);
        }
    };
    addWeapon(hero.weapons.front(), Hand, HandRune);
    addWeapon(hero.weapons.back(), Spare, SpareRune);
    if (hero.pocket) {
        add(Pocket, *hero.pocket);
    }
    for (const std::optional<Item> item : hero.worn) {
        if (item) {
            add(kindOf(*item).sort >= Sort::Pet ? Companion : Worn, *item);
        }
    }
    for (const auto& [elixir, count] : hero.elixirs) {
        add(Lasting, elixir, count);
    }
    for (const auto& [item, count] : hero.builds.front().items) {
        if (kindOf(item).sort == Sort::Combination) {
            add(Combination, item, count);
        }
    }
    return all;
}

} // namespace

part::Glossary glossary() {
    part::Glossary words{.statuses = conditionWords()};
    words.statuses.push_back(
        {"stun", phrase("Expedition", "Stunned"),
         phrase("Expedition", "You cannot move or attack, but your rage attack and your pocket still work.")});
    for (const ItemKind& kind : itemKinds()) {
        words.items.push_back({kind.id, kind.label, kind.hint});
        if (kind.isWeapon()) {
            const Feat& rage = rageAttackOf(kind.attack.family);
            words.abilities.push_back({kind.id, rage.label, rage.hint});
        }
    }
    for (const Calling calling : allCallings) {
        const CallingKind& kind = kindOf(calling);
        words.abilities.push_back({kind.id, kind.ability.label, kind.ability.hint});
        words.abilities.push_back({std::string(kind.id) + ".always", kind.label, kind.hint});
    }
    for (const SpeciesKind& kind : bestiary()) {
        if (kind.isBoss()) {
            words.bosses.push_back({kind.id, kind.label, kind.hint});
        }
    }
    return words;
}

part::Builds buildsOf(const State& state) {
    part::Builds builds;
    for (const Hero& hero : state.heroes) {
        builds.all.push_back({.seat = hero.seat,
                              .character = kindOf(hero.calling).id,
                              .level = hero.level,
                              .experience = std::clamp(hero.experience, 0, hero.experienceNeeded()),
                              .experienceNeeded = hero.experienceNeeded(),
                              .abilityReadyAt = std::max(hero.abilityReadyAt, 0),
                              .abilityRestTicks = std::max(hero.abilityRestTicks(), 1),
                              .belongings = belongingsOf(hero)});
    }
    return builds;
}

part::Bosses bossesOf(const State& state) {
    part::Bosses bosses;
    for (const Creature& enemy : state.enemies) {
        if (const SpeciesKind& kind = enemy.kind(); kind.isBoss() && enemy.isFighting()) {
            bosses.all.push_back({.name = speciesNamed(kind.id) == &kind ? kind.id : kind.label.source(),
                                  .health = std::clamp(enemy.health, 0, enemy.maxHealth),
                                  .maxHealth = enemy.maxHealth,
                                  .phase = enemy.phase + 1,
                                  .phaseCount = bossPhases});
        }
    }
    return bosses;
}

} // namespace gridfire::expedition
