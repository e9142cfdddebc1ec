#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/rules/combat/Combat.h"

namespace gridfire::expedition {
namespace {

using Extra = MissileKind::Extra;

constexpr int halfLength = 70;
constexpr int fireReach = 170;
constexpr int poisonTicks = seconds(4);
constexpr int turretTicks = 26;
/// A spread shot goes this many cells ahead for each one aside.
constexpr int spreadSlope = 4;

void explode(State& state, const Shot& shot, Seat owner) {
    state.note(Happening::Kind::Fire, shot.position);
    for (Enemy& enemy : state.enemies) {
        if (enemy.canBeHit() &&
            Area{shot.position, {fireReach, fireReach}}.touches(enemy.position, enemy.kind().radius)) {
            hit(state, enemy, shot.damage, owner, Blow::Shot);
        }
    }
}

/// Returns whether that was the end of it.
bool meetEnemies(State& state, const Shot& shot, Seat owner) {
    const MissileKind& kind = kindOf(shot.missile);
    for (Enemy& enemy : state.enemies) {
        if (!enemy.canBeHit() ||
            !Area{shot.position, {halfLength, kind.halfHeight}}.touches(enemy.position, enemy.kind().radius)) {
            continue;
        }
        // A volley is for a crowd: one enemy takes only one of its shots.
        if (std::exchange(enemy.piercedBy[indexOf(owner)], shot.volley) == shot.volley) {
            continue;
        }
        if (kind.extra == Extra::Explodes) {
            explode(state, shot, owner);
            return true;
        }
        if (kind.extra == Extra::Poisons) {
            enemy.poisonedUntil = state.tick + poisonTicks;
            enemy.poisonDamage = (shot.damage + 1) / 2;
        } else if (kind.extra == Extra::Chills) {
            enemy.chilledUntil = state.tick + (seconds(2) * (5 + state.heroOf(owner).skills[Art::Magic]) / 10);
        }
        hit(state, enemy, shot.damage, owner, Blow::Shot);
        if (kind.extra != Extra::Pierces) {
            return true;
        }
    }
    return false;
}

bool meetHeroes(State& state, const Shot& shot) {
    bool hasHit = false;
    for (Hero& hero : state.heroes) {
        if (Area{shot.position, {halfLength + footing, kindOf(shot.missile).halfHeight}}.touches(hero.position)) {
            hasHit = hit(state, hero, shot.damage, Blow::Shot) || hasHit;
        }
    }
    return hasHit;
}

/// Returns whether it flies on.
bool fly(State& state, Shot& shot) {
    const int speed = kindOf(shot.missile).speed;
    const Point next = shot.position + along(shot.side, speed) + Offset{0, shot.drift};
    if (shot.owner ? meetEnemies(state, shot, *shot.owner) : meetHeroes(state, shot)) {
        return false;
    }
    const char ahead = state.room.at(next);
    if (ahead == symbol::barrel) {
        state.toggleBarrel(next.cell());
        return false;
    }
    if (ahead == symbol::wall) {
        state.note(Happening::Kind::Thud, shot.position);
        return false;
    }
    shot.position = next;
    shot.rangeLeft = std::max(shot.rangeLeft - speed, 0);
    return shot.rangeLeft > 0;
}

} // namespace

void loose(State& state, const Hero& hero, const Ware& weapon, Point from, Side side) {
    const ItemKind::Attack& attack = kindOf(weapon.item).attack;
    const int volley = state.newId();
    for (const Side way : {side, opposite(side)}) {
        for (int lane = -weapon.spread; lane <= weapon.spread && (way == side || weapon.mirrors); ++lane) {
            addUpTo(State::maxShots, state.shots,
                    {.id = state.newId(),
                     .volley = volley,
                     .missile = attack.missile,
                     .position = from,
                     .side = way,
                     .drift = lane * kindOf(attack.missile).speed / spreadSlope,
                     .rangeLeft = attack.reach,
                     .damage = hero.damageWith(weapon),
                     .owner = hero.seat,
                     .since = state.tick});
        }
    }
}

void flyShots(State& state) {
    for (Shot& shot : state.shots) {
        shot.rangeLeft = fly(state, shot) ? shot.rangeLeft : 0;
    }
    std::erase_if(state.shots, [](const Shot& shot) { return shot.rangeLeft == 0; });
}

void runTurrets(State& state) {
    std::erase_if(state.turrets, [&](const Turret& turret) { return state.tick >= turret.until; });
    for (Turret& turret : state.turrets) {
        const auto lined = std::ranges::find_if(state.enemies, [&](const Enemy& enemy) {
            return enemy.canBeHit() &&
                   Area{turret.position, {kindOf(turret.staff.item).attack.reach, halfCell}}.touches(
                       enemy.position, enemy.kind().radius);
        });
        if (state.tick >= turret.firedAt + turretTicks && lined != state.enemies.end()) {
            turret.side = sideOf(turret.position, lined->position, turret.side);
            turret.firedAt = state.tick;
            loose(state, state.heroOf(turret.owner), turret.staff, turret.position, turret.side);
        }
    }
}

} // namespace gridfire::expedition
