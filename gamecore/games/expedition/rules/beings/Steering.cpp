#include "gamecore/games/expedition/rules/Round.h"

namespace gridfire::expedition {
namespace {

using Habit = SpeciesKind::Habit;

/// So near to where it wants to be is near enough.
constexpr int slack = 30;
constexpr int lineTolerance = 70;
constexpr int shootingDistance = cells(4);
constexpr int behindMelee = cells(3) / 2;

Gait gaitOf(const Enemy& enemy) {
    return enemy.kind().flies() ? Gait::Flying : Gait::Walking;
}

/// Those who shoot stay behind the nearest who brawls for the same hero.
int distanceToKeep(const State& state, const Enemy& enemy, const Hero& target) {
    std::optional<int> front;
    for (const Enemy& other : state.enemies) {
        if (other.canBeHit() && !other.isCaged && other.target == enemy.target && other.kind().habit == Habit::Brawls) {
            const int distance = std::abs(other.position.x - target.position.x);
            front = std::min(front.value_or(distance), distance);
        }
    }
    return std::max(shootingDistance, front.value_or(0) + behindMelee);
}

bool hasRoomBeside(const State& state, const Enemy& enemy, const Hero& hero, Side side) {
    return state.room.hasFooting(hero.position + along(side, footing + enemy.kind().radius), gaitOf(enemy));
}

/// Between two walls a hero's line has no place for anyone else, so the enemy must squeeze in.
bool isInGap(const State& state, const Enemy& enemy, const Hero& hero) {
    return !hasRoomBeside(state, enemy, hero, Side::Left) && !hasRoomBeside(state, enemy, hero, Side::Right);
}

/// From the enemy to a place on the hero's line.
Offset wayToPost(const State& state, const Enemy& enemy, const Hero& target) {
    const Side side = sideOf(target.position, enemy.position, opposite(enemy.side));
    const Offset toHero = target.position - enemy.position;
    const int distance = std::abs(toHero.x);
    const Move& move = enemy.nextMove();
    if (move.kind != Move::Kind::Strike && distance >= footing) {
        const int keep = enemy.kind().isBoss() ? shootingDistance : distanceToKeep(state, enemy, target);
        const bool hasLine = state.room.clearance(target.position, side, distance) == distance;
        const bool backsOff = !enemy.kind().isBoss() && distance < keep - unitsPerCell &&
                              state.room.hasFooting(enemy.position + along(side, halfCell));
        if (hasLine && distance <= keep) {
            return {backsOff ? along(side, unitsPerCell).x : 0, toHero.y};
        }
    }
    const int arm = std::min(move.reach, cells(2)) - (2 * slack);
    // From beyond a fence or a pit, a long arm may do.
    if (distance < arm && isInGap(state, enemy, target)) {
        return toHero;
    }
    const bool hasRoom = hasRoomBeside(state, enemy, target, side);
    return (target.position + along(hasRoom ? side : opposite(side), arm)) - enemy.position;
}

/// Lining up and closing in at once make a diagonal.
std::optional<Heading> headingToPost(const State& state, const Enemy& enemy, const Hero& target) {
    return headingBySigns(wayToPost(state, enemy, target), slack);
}

/// Those who overlap already may still move apart.
bool isFree(const State& state, const Enemy& enemy, Offset step) {
    const Point next = enemy.position + step;
    const auto bumps = [&, own = enemy.kind().radius](Point other, int radius) {
        const auto squared = [](Offset way) { return (way.x * way.x) + (way.y * way.y); };
        const int distance = squared(other - next);
        return distance < (own + radius) * (own + radius) && distance < squared(other - enemy.position);
    };
    const auto bumpsEnemy = [&](const Enemy& other) {
        return (other.position - next).reach() < cells(2) && &other != &enemy && other.isHostile() &&
               bumps(other.position, other.kind().radius);
    };
    const auto bumpsHero = [&](const Hero& hero) {
        return hero.isUp() && bumps(hero.position, footing) && !isInGap(state, enemy, hero);
    };
    return state.room.hasFooting(next, gaitOf(enemy)) && std::ranges::none_of(state.enemies, bumpsEnemy) &&
           std::ranges::none_of(state.heroes, bumpsHero);
}

/// By an eighth: towards where it wants to go or, on its way round something, back towards that if there is room.
void turn(const State& state, Enemy& enemy, Heading wanted) {
    const int eighths = enemy.isGoingRound ? -enemy.wayRound : std::clamp(eighthsBetween(enemy.heading, wanted), -1, 1);
    const Heading next = turned(enemy.heading, eighths);
    if (state.tick >= enemy.turnsAt && eighths != 0 &&
        (!enemy.isGoingRound || isFree(state, enemy, enemy.kind().pace.along(next)))) {
        enemy.heading = next;
        enemy.turnsAt = state.tick + ticksPerTurn;
        enemy.isGoingRound = enemy.isGoingRound && next != wanted;
    }
}

/// On a diagonal it slides along what is in the way. Returns whether it got anywhere.
bool advance(const State& state, Enemy& enemy) {
    const Offset step = enemy.kind().pace.along(enemy.heading);
    for (const Offset part : {step, Offset{0, step.y}, Offset{step.x, 0}}) {
        if (part != Offset{} && isFree(state, enemy, part)) {
            enemy.position = enemy.position + part;
            return true;
        }
    }
    return false;
}

void meetObstacle(State& state, Enemy& enemy) {
    if (state.tick >= enemy.givesUpAt) {
        enemy.wayRound = state.random.chance(1, 2) ? 1 : -1;
        enemy.givesUpAt = state.tick + patienceTicks;
    }
    enemy.isGoingRound = true;
    enemy.heading = turned(enemy.heading, 2 * enemy.wayRound);
    enemy.turnsAt = state.tick + ticksPerTurn;
}

} // namespace

const Hero* chooseTarget(const State& state, Enemy& enemy) {
    const auto costOf = [&](const Hero& hero) {
        const int distance = (hero.position - enemy.position).length();
        // Each enemy has a whim of its own for ties, so that no seat is favoured.
        return std::tuple(!hero.isUp(), distance - (enemy.target == hero.seat ? cells(2) : 0),
                          Random(Random(state.seed + enemy.id).next() + indexOf(hero.seat)).next());
    };
    const Hero& nearest = *std::ranges::min_element(state.heroes, {}, costOf);
    if (!nearest.isUp()) {
        return nullptr;
    }
    if (std::exchange(enemy.target, nearest.seat) != nearest.seat) {
        enemy.heading = headingToPost(state, enemy, nearest).value_or(enemy.heading);
        enemy.isGoingRound = false;
    }
    return &nearest;
}

bool isInPosition(const State& state, const Enemy& enemy, const Hero& target) {
    const Move& move = enemy.nextMove();
    if (move.kind == Move::Kind::Summon || move.kind == Move::Kind::Mend) {
        return true;
    }
    const Offset toHero = target.position - enemy.position;
    const int distance = std::abs(toHero.x);
    // A boss breaks the barrels that a hero hides behind, so it attacks in any case.
    const int reach =
        enemy.kind().isBoss()
            ? move.reach
            : state.room.clearance(enemy.position, sideOf(enemy.position, target.position, enemy.side), move.reach);
    return (move.kind == Move::Kind::Curtain || std::abs(toHero.y) <= lineTolerance) && distance <= reach - slack;
}

void steer(State& state, Enemy& enemy, const Hero& target) {
    const std::optional<Heading> wanted = headingToPost(state, enemy, target);
    if (enemy.isGoingRound && state.tick >= enemy.givesUpAt) {
        enemy.isGoingRound = false;
        enemy.sulksUntil = state.tick + patienceTicks;
    }
    if (!wanted) {
        enemy.isMoving = enemy.isGoingRound = false;
        return;
    }
    turn(state, enemy, *wanted);
    enemy.isMoving = advance(state, enemy);
    const bool isStopped = !enemy.isMoving && (enemy.isGoingRound || enemy.heading == *wanted);
    if (isStopped && state.tick >= enemy.sulksUntil) {
        meetObstacle(state, enemy);
    }
}

} // namespace gridfire::expedition
