#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/effects/Deeds.h"

namespace gridfire::expedition {
namespace {

constexpr int calmTicks = seconds(3);

/// Adds to a gauge, and returns whether it had room.
bool fill(int& gauge, int amount, int max) {
    return std::exchange(gauge, std::min(gauge + amount, max)) < max;
}

bool recharge(const State& state, Hero& hero) {
    bool hasWorked = std::exchange(hero.abilityReadyAt, 0) > state.tick;
    for (Ware& weapon : hero.weapons) {
        hasWorked = std::exchange(weapon.roomsToWait, 0) > 0 || hasWorked;
    }
    return hasWorked;
}

void turnIntoBarrel(State& state, Creature& enemy) {
    if (enemy.kind().isBoss()) {
        enemy.begin(Creature::Mode::Keg, state.tick, fuseTicks);
        return;
    }
    dismiss(state, enemy, Creature::Mode::Dying, 0);
    if (!raiseBarrel(state, enemy.position.cell())) {
        state.note(Happening::Kind::Splinters, enemy.position);
    }
}

} // namespace

bool affectHero(State& state, const Effect& effect, const Cause& cause, Hero& hero) {
    using enum Effect::Kind;
    const int amount = effect.amount * cause.stacks;
    switch (effect.kind) {
    case Afflict:
        return afflict(state, hero, effect.condition, effect.ticks * cause.stacks, effect.amount);
    case Heal:
        return fill(hero.health, amount, hero.maxHealth);
    case HealShare:
        return fill(hero.health, percentOf(hero.maxHealth, amount), hero.maxHealth);
    case Bleed:
        hero.health = std::max(hero.health - percentOf(hero.maxHealth, amount), 1);
        return true;
    case Mana:
        return fill(hero.mana, amount, fullMana);
    case Rage:
        return fill(hero.rage, amount, fullRage);
    case Cure: {
        const bool ailed = hero.conditions.hasAny(ailments);
        hero.conditions.end(ailments);
        return ailed;
    }
    case Grow:
        fill(hero.maxHealth, amount, maxAmount);
        hero.heal(amount);
        return true;
    case Train:
        return fill(hero.skills[hero.skills.best()], amount, maxSkill);
    case Learn:
        learn(state, hero, amount);
        return true;
    case Recharge:
        return recharge(state, hero);
    default:
        return false;
    }
}

bool affectEnemy(State& state, const Effect& effect, const Cause& cause, Creature& enemy) {
    using enum Effect::Kind;
    enemy.hero = cause.hero.seat;
    const int damage = effect.amount > 0 ? std::max(percentOf(effect.amount, cause.power), 1) : 0;
    switch (effect.kind) {
    case Damage:
        wound(state, enemy, damage, cause.hero.seat);
        return true;
    case Afflict:
        return afflict(state, enemy, effect.condition, effect.ticks, damage);
    case KnockDown:
        // What happens at the enemy's own place throws it away from the hero.
        return knockDown(state, enemy, cause.place == enemy.position ? cause.hero.position : cause.place);
    case Shove:
        shove(state, enemy, cause.hero.position, effect.amount);
        return true;
    case Calm:
        if (!enemy.kind().isBoss()) {
            dismiss(state, enemy, Creature::Mode::Calm, calmTicks);
        }
        return !enemy.kind().isBoss();
    case IntoBarrel:
        turnIntoBarrel(state, enemy);
        return true;
    default:
        return false;
    }
}

Creature* nearestEnemy(State& state, Point to, int reach) {
    Creature* nearest = nullptr;
    for (Creature& enemy : state.enemies) {
        const int distance = (enemy.position - to).length() - enemy.kind().radius;
        if (enemy.canBeHit() && distance <= reach && !enemy.conditions.has(Condition::Warded)) {
            nearest = &enemy;
            reach = distance - 1;
        }
    }
    return nearest;
}

} // namespace gridfire::expedition
