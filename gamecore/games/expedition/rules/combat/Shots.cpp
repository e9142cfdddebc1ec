#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/rules/beings/Moves.h"
#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/effects/Deeds.h"

namespace gridfire::expedition {
namespace {

using Flight = MissileKind::Flight;

constexpr int halfLength = 70;
constexpr int mirrorRestTicks = seconds(3);
constexpr int reflectedRange = cells(12);
constexpr int seekingReach = cells(4);
constexpr int maxBounces = 2;

/// As part of another volley, it can hit those again whom it has gone through.
void turnRound(Shot& shot, int volley) {
    shot.side = opposite(shot.side);
    shot.drift = -shot.drift;
    shot.volley = volley;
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
    std::ranges::rotate(enemy.piercedBy, enemy.piercedBy.end() - 1);
    enemy.piercedBy.front() = shot.volley;
    return true;
}

void landOn(State& state, const Shot& shot, Hero& owner, Creature& enemy) {
    // A turret's arrow must not work like whatever other weapon its owner has in hand by now.
    if (shot.source == Shot::Source::Weapon ||
        (shot.source == Shot::Source::Turret && kindOf(owner.weapons.front().item).does(Effect::Kind::Turret))) {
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
    const Area line =
        Area::ahead(shot.position, shot.side, state.room.clearance(shot.position, shot.side, shot.rangeLeft),
                    kindOf(shot.missile).halfHeight);
    const auto isOnLine = [&](const Creature& enemy) {
        return enemy.canBeHit() && line.touches(enemy.position, enemy.kind().radius);
    };
    // One that would hit anyway keeps its course, and is not lured into a wall.
    if (shot.drift == 0 && std::ranges::any_of(state.enemies, isOnLine)) {
        return;
    }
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
bool comesBack(const State& state, Shot& shot) {
    const MissileKind& kind = kindOf(shot.missile);
    const bool returns = kind.flight == Flight::Returns && shot.turnsMade == 0;
    if (!returns && (kind.flight != Flight::Bounces || shot.turnsMade == maxBounces || shot.rangeLeft == 0)) {
        return false;
    }
    if (returns) {
        shot.rangeLeft = std::clamp(state.tick - shot.since + 1, 1, cells(maxRoom.width) / kind.speed) * kind.speed;
    }
    ++shot.turnsMade;
    // Shots that went out together come back as one volley, whose id is far from any that is in use.
    turnRound(shot, ((shot.volley + (maxId / 4)) % maxId) + 1);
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
    turnRound(shot, state.newId());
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

} // namespace gridfire::expedition
