#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/rules/beings/Moves.h"
#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/effects/Deeds.h"

namespace gridfire::expedition {
namespace {

using Flight = MissileKind::Flight;

constexpr int halfLength = 70;
constexpr int turretTicks = 26;
constexpr int mirrorRestTicks = seconds(3);
constexpr int reflectedRange = cells(12);
constexpr int seekingReach = cells(4);
constexpr int maxBounces = 2;

void turnRound(State& state, Shot& shot) {
    shot.side = opposite(shot.side);
    shot.drift = -shot.drift;
    shot.volley = state.newId();
}

bool isTouching(const Shot& shot, const Creature& creature) {
    return creature.canBeHit() && Area{shot.position, {halfLength, kindOf(shot.missile).halfHeight}}.touches(
                                      creature.position, creature.kind().radius);
}

/// A volley is for a crowd: one enemy takes only one of its shots.
bool isFirstOfVolley(const Shot& shot, Creature& enemy) {
    if (std::ranges::count(enemy.piercedBy, shot.volley) > 0) {
        return false;
    }
    std::shift_right(enemy.piercedBy.begin(), enemy.piercedBy.end(), 1);
    enemy.piercedBy.front() = shot.volley;
    return true;
}

void landOn(State& state, const Shot& shot, Hero& owner, Creature& enemy) {
    if (shot.source == Shot::Source::Weapon || shot.source == Shot::Source::Turret) {
        hit(state, enemy, owner, {shot.damage, Blow::Shot, opposite(shot.side)});
    } else {
        state.note(Happening::Kind::Prick, enemy.position);
        wound(state, enemy, shot.damage, owner.seat);
    }
    apply(state, kindOf(shot.missile).effects, {owner, enemy.position, shot.side, &enemy, shot.damage});
}

/// Returns whether that was the end of it.
bool meetEnemies(State& state, Shot& shot, Hero& owner) {
    const Flight flight = kindOf(shot.missile).flight;
    for (Creature& enemy : std::span(state.enemies)) {
        if (!isTouching(shot, enemy) || (enemy.kind().is(Nature::Phantom) && enemy.isOnGuard(state.tick)) ||
            !isFirstOfVolley(shot, enemy)) {
            continue;
        }
        if (enemy.kind().is(Nature::Mirrored) && state.tick >= enemy.trickReadyAt && !state.isForesight &&
            !owner.has(Bonus::Sunder)) {
            enemy.trickReadyAt = state.tick + mirrorRestTicks;
            state.note(Happening::Kind::Block, enemy.position);
            addUpTo(State::maxShots, state.shots,
                    {.id = state.newId(),
                     .missile = Missile::Orb,
                     .position = shot.position,
                     .side = opposite(shot.side),
                     .rangeLeft = reflectedRange,
                     .damage = damageOf(state, enemy),
                     .since = state.tick,
                     .source = Shot::Source::Other});
            return true;
        }
        landOn(state, shot, owner, enemy);
        if ((flight == Flight::Plain || flight == Flight::Seeks) &&
            std::exchange(shot.pierces, std::max(shot.pierces - 1, 0)) == 0) {
            return true;
        }
    }
    return false;
}

bool sendsBack(State& state, const Hero& hero) {
    return hero.conditions.has(Condition::Guarding) || (hero.has(Bonus::Reflect) && state.tick >= hero.safeUntil &&
                                                        state.random.chance(hero.bonus(Bonus::Reflect), 100));
}

bool meetParty(State& state, Shot& shot) {
    const MissileKind& kind = kindOf(shot.missile);
    bool hasHit = false;
    for (Hero& hero : state.heroes) {
        // A shot that flies up or down is as narrow from the side as the others are from above.
        if (!hero.isUp() ||
            !Area{shot.position, {halfLength + (footing * shot.forward / 100), kind.halfHeight}}.touches(
                hero.position)) {
            continue;
        }
        if (sendsBack(state, hero)) {
            reflect(state, shot, hero);
            return false;
        }
        hasHit = hit(state, hero, {shot.damage, Blow::Shot, nullptr, kind.ailment, shot.missile}) || hasHit;
    }
    for (Creature& ally : state.allies) {
        if (!hasHit && isTouching(shot, ally)) {
            state.note(Happening::Kind::Prick, ally.position);
            wound(state, ally, shot.damage, ally.hero);
            hasHit = true;
        }
    }
    return hasHit;
}

void seek(State& state, Shot& shot) {
    const int speed = kindOf(shot.missile).speed;
    const Creature* mark =
        nearestEnemy(state, shot.position + along(shot.side, seekingReach / 2), seekingReach * 3 / 4);
    if (mark != nullptr && sideOf(shot.position, mark->position, shot.side) == shot.side) {
        const int ticksAway = std::max(std::abs(mark->position.x - shot.position.x) / speed, 1);
        const int most = std::min(speed, halfCell);
        const int wanted = std::clamp((mark->position.y - shot.position.y) / ticksAway, -most, most);
        shot.drift += std::clamp(wanted - shot.drift, -speed / 8, speed / 8);
    }
}

/// Returns whether it turns back, at a wall or at the end of its range.
bool comesBack(State& state, Shot& shot) {
    const MissileKind& kind = kindOf(shot.missile);
    const bool returns = kind.flight == Flight::Returns && shot.turnsMade == 0;
    if (!returns && (kind.flight != Flight::Bounces || shot.turnsMade == maxBounces || shot.rangeLeft == 0)) {
        return false;
    }
    shot.rangeLeft =
        returns ? std::min((state.tick - shot.since + 1) * kind.speed, cells(maxRoom.width)) : shot.rangeLeft;
    ++shot.turnsMade;
    turnRound(state, shot);
    return true;
}

/// Returns whether it flies on.
bool fly(State& state, Shot& shot) {
    if (shot.owner ? meetEnemies(state, shot, state.heroOf(*shot.owner)) : meetParty(state, shot)) {
        return false;
    }
    if (shot.seeks || kindOf(shot.missile).flight == Flight::Seeks) {
        seek(state, shot);
    }
    const Point next = shot.position + shot.pace();
    const char ahead = state.room.at(next);
    if (ahead == symbol::barrel) {
        breakBarrels(state, {next, {}}, shot.owner ? &state.heroOf(*shot.owner) : nullptr);
        return false;
    }
    if (ahead == symbol::wall || ahead == symbol::rock) {
        state.note(Happening::Kind::Thud, shot.position);
        return comesBack(state, shot);
    }
    shot.position = next;
    shot.rangeLeft = std::max(shot.rangeLeft - kindOf(shot.missile).speed, 0);
    return shot.rangeLeft > 0 || comesBack(state, shot);
}

} // namespace

void reflect(State& state, Shot& shot, const Hero& hero) {
    turnRound(state, shot);
    shot.owner = hero.seat;
    shot.source = Shot::Source::Other;
    shot.rangeLeft = reflectedRange;
    shot.damage = percentOf(shot.damage, 200);
    state.record.count(Tally::Blocks);
    state.note(Happening::Kind::Block, shot.position);
}

void loose(State& state, const ItemKind& weapon, const Bonuses& bonuses, Shot model) {
    model.volley = state.newId();
    model.missile = weapon.attack.missile.value_or(Missile::Arrow);
    model.since = state.tick;
    model.pierces = std::min(bonuses[Bonus::Pierce], maxStacked);
    model.seeks = bonuses[Bonus::Seek] > 0;
    const int spread = bonuses[Bonus::Spread];
    for (const Side way : {model.side, opposite(model.side)}) {
        for (int lane = -spread; lane <= spread && (way == model.side || bonuses[Bonus::Mirror] > 0); ++lane) {
            Shot shot = model;
            shot.id = state.newId();
            shot.side = way;
            shot.drift = lane * kindOf(model.missile).speed / fanSlope;
            addUpTo(State::maxShots, state.shots, shot);
        }
    }
}

void flyShots(State& state) {
    for (Shot& shot : std::span(state.shots)) {
        if (shot.rangeLeft > 0 && !fly(state, shot)) {
            shot.rangeLeft = 0;
        }
    }
    std::erase_if(state.shots, [](const Shot& shot) { return shot.rangeLeft == 0; });
}

void runTurrets(State& state) {
    std::erase_if(state.turrets, [&](const Turret& turret) { return state.tick >= turret.until; });
    for (Turret& turret : state.turrets) {
        const ItemKind& staff = kindOf(turret.staff.item);
        const auto lined = std::ranges::find_if(state.enemies, [&](const Creature& enemy) {
            return enemy.canBeHit() &&
                   Area{turret.position, {staff.attack.reach, halfCell}}.touches(enemy.position, enemy.kind().radius);
        });
        if (state.tick >= turret.firedAt + turretTicks && lined != state.enemies.end()) {
            const Hero& owner = state.heroOf(turret.owner);
            turret.side = sideOf(turret.position, lined->position, turret.side);
            turret.firedAt = state.tick;
            loose(state, staff, owner.buildWith(turret.staff).bonuses,
                  {.position = turret.position,
                   .side = turret.side,
                   .rangeLeft = staff.attack.reach,
                   .damage = owner.damageWith(turret.staff),
                   .owner = owner.seat,
                   .source = Shot::Source::Turret});
        }
    }
}

} // namespace gridfire::expedition
