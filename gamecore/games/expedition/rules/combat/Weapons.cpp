
#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/rooms/Travel.h"

namespace gridfire::expedition {
namespace {

constexpr int sweepPerRune = 110;
constexpr int pushback = 24;
constexpr int turretLifeTicks = seconds(10);
constexpr int blinkSafeTicks = 20;

void strike(State& state, Hero& hero, const Ware& weapon) {
    const Area ahead = sweepOf(state.room, hero.position, hero.side, weapon);
    const Area behind = weapon.mirrors ? sweepOf(state.room, hero.position, opposite(hero.side), weapon) : ahead;
    const int damage = hero.damageWith(weapon);
    for (Enemy& enemy : state.enemies) {
        const SpeciesKind& kind = enemy.kind();
        if (enemy.canBeHit() &&
            (ahead.touches(enemy.position, kind.radius) || behind.touches(enemy.position, kind.radius))) {
            hit(state, enemy, damage, hero.seat, Blow::Melee);
            enemy.position = state.room.slide(
                enemy.position, along(sideOf(hero.position, enemy.position, hero.side), kind.isBoss() ? 0 : pushback),
                kind.flies() ? Gait::Flying : Gait::Walking);
        }
    }
    for (const Area& area : {ahead, behind}) {
        breakBarrels(state, {area.centre, {area.reach.x + 1, footing}});
    }
}

void blink(State& state, Hero& hero, int reach) {
    for (int length = reach; length > 0; length -= halfCell / 2) {
        if (const Point there = hero.position + along(hero.side, length);
            state.room.hasFooting(there) && !state.room.doorAt(there.cell())) {
            state.note(Happening::Kind::Blink, std::exchange(hero.position, there));
            state.note(Happening::Kind::Blink, there);
            hero.safeUntil = std::max(hero.safeUntil, state.tick + blinkSafeTicks);
            return;
        }
    }
}

void conjure(State& state, const Hero& hero, const Ware& staff) {
    if (std::ssize(state.turrets) == State::maxTurrets) {
        state.turrets.erase(state.turrets.begin());
    }
    state.turrets.push_back({.id = state.newId(),
                             .position = state.room.slide(hero.position, along(hero.side, halfCell)),
                             .side = hero.side,
                             .owner = hero.seat,
                             .staff = staff,
                             .until = state.tick + turretLifeTicks});
}

News::Kind refusalOf(const State& state, const Hero& hero, const Ware& weapon) {
    const ItemKind& kind = kindOf(weapon.item);
    if (weapon.roomsToWait > 0) {
        return News::Kind::NotReady;
    }
    if (kind.power == Power::Revive && std::ranges::none_of(state.heroes, &Hero::isFallen)) {
        return News::Kind::NobodyFallen;
    }
    return hero.mana < kind.attack.mana ? News::Kind::NoMana : News::Kind::None;
}

} // namespace

Area sweepOf(const Room& room, Point from, Side side, const Ware& weapon) {
    return Area::ahead(from, side, room.clearance(from, side, kindOf(weapon.item).attack.reach),
                       meleeSweep + (weapon.spread * sweepPerRune));
}

void attack(State& state, Hero& hero) {
    Ware& weapon = hero.weapons.front();
    const ItemKind& kind = kindOf(weapon.item);
    hero.readyAt = state.tick + kind.attack.cooldownTicks;
    if (const News::Kind refusal = refusalOf(state, hero, weapon); refusal != News::Kind::None) {
        state.tell(hero, refusal, weapon.roomsToWait);
        state.note(Happening::Kind::Refused, hero.position);
        return;
    }
    hero.mana -= kind.attack.mana;
    hero.swungAt = state.tick;
    switch (kind.power) {
    case Power::Shoot:
        loose(state, hero, weapon, hero.position, hero.side);
        break;
    case Power::Conjure:
        conjure(state, hero, weapon);
        break;
    case Power::Blink:
        blink(state, hero, kind.attack.reach);
        break;
    case Power::Revive:
        weapon.roomsToWait = lifeStaffRooms;
        raiseFallen(state);
        break;
    default:
        strike(state, hero, weapon);
        break;
    }
}

void unleash(State& state, Hero& hero) {
    hero.rage = 0;
    hero.spunAt = state.tick;
    hero.stunnedUntil = 0;
    hero.readyAt = state.tick + specialTicks;
    hero.safeUntil = std::max(hero.safeUntil, hero.readyAt);
    state.note(Happening::Kind::Special, hero.position);
    const Area area{hero.position, specialReach};
    for (Enemy& enemy : state.enemies) {
        if (enemy.canBeHit() && area.touches(enemy.position, enemy.kind().radius)) {
            // It faces the hero, and so is thrown backwards.
            enemy.side = sideOf(enemy.position, hero.position, enemy.side);
            enemy.begin(enemy.kind().isBoss() ? Enemy::Mode::Stunned : Enemy::Mode::Down, state.tick, knockdownTicks);
            wound(state, enemy, specialDamage * (5 + hero.skills[hero.skills.best()]) / 10, hero.seat);
        }
    }
    breakBarrels(state, {area.centre, {area.reach.x - halfCell, area.reach.y - halfCell}});
}

} // namespace gridfire::expedition
