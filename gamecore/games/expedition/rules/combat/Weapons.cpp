#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/effects/Effects.h"

namespace gridfire::expedition {
namespace {

constexpr int sweepPerLane = 110;
constexpr int hastePercent = 40;
constexpr int minCooldownTicks = 6;

void swat(State& state, const Hero& hero, const Area& area) {
    for (Shot& shot : state.shots) {
        if (!shot.owner && area.touches(shot.position, halfCell)) {
            reflect(state, shot, hero);
        }
    }
}

void strike(State& state, Hero& hero) {
    const Area ahead = sweepOf(state.room, hero.position, hero.side, hero);
    const Area behind = hero.has(Bonus::Mirror) ? sweepOf(state.room, hero.position, opposite(hero.side), hero) : ahead;
    const int damage = hero.damageWith(hero.weapons.front());
    for (Creature& enemy : std::span(state.enemies)) {
        const int radius = enemy.kind().radius;
        if (enemy.canBeHit() && (ahead.touches(enemy.position, radius) || behind.touches(enemy.position, radius))) {
            hit(state, enemy, hero, {damage, Blow::Melee, sideOf(enemy.position, hero.position, opposite(hero.side))});
        }
    }
    for (const Area& area : {ahead, behind}) {
        const Area line{area.centre, {area.reach.x + 1, footing}};
        breakBarrels(state, line, &hero);
        if (hero.has(Bonus::Sunder)) {
            breakRocks(state, line);
        }
        if (hero.has(Bonus::Swat)) {
            swat(state, hero, area);
        }
    }
}

News::Kind refusalOf(const State& state, const Hero& hero, const Ware& weapon) {
    const ItemKind& kind = kindOf(weapon.item);
    if (weapon.roomsToWait > 0) {
        return News::Kind::NotReady;
    }
    if (kind.does(Effect::Kind::Revive) && std::ranges::none_of(state.heroes, &Hero::isFallen)) {
        return News::Kind::NobodyFallen;
    }
    return hero.mana < kind.attack.mana ? News::Kind::NoMana : News::Kind::None;
}

int cooldownOf(const Hero& hero, const ItemKind& kind) {
    const int speed =
        100 + hero.bonus(Bonus::AttackSpeed) + (hero.conditions.has(Condition::Hasted) ? hastePercent : 0);
    return std::max(kind.attack.cooldownTicks * 100 / speed, minCooldownTicks);
}

} // namespace

int reachOf(const ItemKind& weapon, const Bonuses& bonuses) {
    return std::min(percentOf(weapon.attack.reach, 100 + bonuses[Bonus::Reach]), cells(maxRoom.width));
}

int reachOf(const Hero& hero) {
    return reachOf(kindOf(hero.weapons.front().item), hero.builds.front().bonuses);
}

Area sweepOf(const Room& room, Point from, Side side, const Hero& hero) {
    return Area::ahead(from, side, room.clearance(from, side, reachOf(hero)),
                       meleeSweep + (hero.bonus(Bonus::Spread) * sweepPerLane));
}

void attack(State& state, Hero& hero) {
    const Ware& weapon = hero.weapons.front();
    const ItemKind& kind = kindOf(weapon.item);
    hero.readyAt = state.tick + cooldownOf(hero, kind);
    if (const News::Kind refusal = refusalOf(state, hero, weapon); refusal != News::Kind::None) {
        state.tell(hero, refusal, weapon.roomsToWait);
        state.note(Happening::Kind::Refused, hero.position);
        return;
    }
    hero.mana -= kind.attack.mana;
    hero.swungAt = state.tick;
    if (kind.strikes()) {
        strike(state, hero);
    } else if (kind.shoots()) {
        loose(state, kind, hero.builds.front().bonuses,
              {.position = hero.position,
               .side = hero.side,
               .rangeLeft = reachOf(hero),
               .damage = hero.damageWith(weapon),
               .owner = hero.seat});
    } else {
        apply(state, kind.effects,
              {.hero = hero,
               .place = hero.position,
               .side = hero.side,
               .power = percentOf(hero.damageWith(weapon), hero.temper()),
               .source = Shot::Source::Feat});
    }
    trigger(state, hero, Trigger::OnAttack);
}

void unleash(State& state, Hero& hero) {
    hero.rage = 0;
    hero.spunAt = state.tick;
    hero.stunnedUntil = 0;
    hero.readyAt = state.tick + specialTicks;
    hero.safeUntil = std::max(hero.safeUntil, hero.readyAt);
    state.record.count(Tally::RageAttacks);
    trigger(state, hero, Trigger::OnRage);
    const WeaponFamily family = kindOf(hero.weapons.front().item).attack.family;
    apply(state, rageAttackOf(family).effects, Cause::of(state, hero, Shot::Source::Feat));
    breakBarrels(state, {hero.position, {unitsPerCell, unitsPerCell}}, &hero);
}

void useAbility(State& state, Hero& hero) {
    hero.abilityAt = state.tick;
    hero.abilityReadyAt = state.tick + hero.abilityRestTicks();
    state.record.count(Tally::Abilities);
    trigger(state, hero, Trigger::OnAbility);
    apply(state, kindOf(hero.calling).ability.effects, Cause::of(state, hero, Shot::Source::Feat));
}

} // namespace gridfire::expedition
