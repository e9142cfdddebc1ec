#include "gamecore/games/expedition/rules/beings/Steering.h"

#include "gamecore/games/expedition/rules/beings/Moves.h"

namespace gridfire::expedition {
namespace {

/// So near to where it wants to be is near enough.
constexpr int slack = 30;
constexpr int lineTolerance = 70;
constexpr int shootingDistance = cells(4);
constexpr int behindMelee = cells(3) / 2;

/// Those who shoot stay behind the nearest who brawls for the same hero.
int distanceToKeep(const State& state, const Creature& creature, Point quarry) {
    std::optional<int> front;
    for (const Creature& other : state.enemies) {
        if (other.canBeHit() && !other.isCaged && creature.target && other.target == creature.target &&
            (other.kind().natures & EnumSet{Nature::Boss, Nature::Flies, Nature::KeepsBack}).empty() &&
            !other.kind().isFixed()) {
            const int distance = std::abs(other.position.x - quarry.x);
            front = std::min(front.value_or(distance), distance);
        }
    }
    return std::max(shootingDistance, front.value_or(0) + behindMelee);
}

bool hasRoomBeside(const State& state, const Creature& creature, Point quarry, Side side) {
    return state.room.hasFooting(quarry + along(side, footing + creature.kind().radius), gaitOf(creature));
}

/// Between two walls a hero's line has no place for anyone else, so the enemy must squeeze in.
bool isInGap(const State& state, const Creature& creature, Point quarry) {
    return !hasRoomBeside(state, creature, quarry, Side::Left) && !hasRoomBeside(state, creature, quarry, Side::Right);
}

/// From the enemy to a place on the hero's line.
Offset wayToPost(const State& state, const Creature& creature, Point quarry) {
    const Side side = sideOf(quarry, creature.position, opposite(creature.side));
    const Offset toQuarry = quarry - creature.position;
    const int distance = std::abs(toQuarry.x);
    const Move& move = creature.nextMove();
    if (!move.isClose() && distance >= footing) {
        const bool keepsBack = creature.kind().is(Nature::KeepsBack);
        const int keep =
            std::min(keepsBack ? distanceToKeep(state, creature, quarry) : shootingDistance, move.reach - (2 * slack));
        const bool hasLine = state.room.clearance(quarry, side, distance) == distance;
        const bool backsOff = keepsBack && distance < keep - unitsPerCell &&
                              state.room.hasFooting(creature.position + along(side, halfCell));
        if (hasLine && distance <= keep) {
            return {backsOff ? along(side, unitsPerCell).x : 0, toQuarry.y};
        }
    }
    const int arm = std::min(move.kind == Move::Kind::Strike ? move.reach : move.reach * 2 / 3, cells(2)) - (2 * slack);
    // From beyond a fence or a pit, a long arm may do.
    if (distance < arm && isInGap(state, creature, quarry)) {
        return toQuarry;
    }
    const bool hasRoom = hasRoomBeside(state, creature, quarry, side);
    return (quarry + along(hasRoom ? side : opposite(side), arm)) - creature.position;
}

/// Those who overlap already may still move apart.
bool isFree(const State& state, const Creature& creature, Offset step) {
    const Point next = creature.position + step;
    const auto bumps = [&, own = creature.kind().radius](Point other, int radius) {
        const auto squared = [](Offset way) { return (way.x * way.x) + (way.y * way.y); };
        const int distance = squared(other - next);
        return distance < (own + radius) * (own + radius) && distance < squared(other - creature.position);
    };
    const auto bumpsOther = [&](const Creature& other) {
        return (other.position - next).reach() < cells(2) && &other != &creature && other.isFighting() &&
               bumps(other.position, other.kind().radius);
    };
    const auto bumpsHero = [&](const Hero& hero) {
        return hero.isUp() && bumps(hero.position, footing) && !isInGap(state, creature, hero.position);
    };
    if (creature.kind().isAlly()) {
        return state.room.hasFooting(next, gaitOf(creature)) && std::ranges::none_of(state.allies, bumpsOther);
    }
    return state.room.hasFooting(next, gaitOf(creature)) && std::ranges::none_of(state.enemies, bumpsOther) &&
           std::ranges::none_of(state.heroes, bumpsHero);
}

/// By an eighth: towards where it wants to go or, on its way round something, back towards that if there is room.
void turn(const State& state, Creature& creature, Heading wanted) {
    const int eighths =
        creature.isGoingRound ? -creature.wayRound : std::clamp(eighthsBetween(creature.heading, wanted), -1, 1);
    const Heading next = turned(creature.heading, eighths);
    if (state.tick >= creature.turnsAt && eighths != 0 &&
        (!creature.isGoingRound || isFree(state, creature, creature.kind().pace.along(next)))) {
        creature.heading = next;
        creature.turnsAt = state.tick + ticksPerTurn;
        creature.isGoingRound = creature.isGoingRound && next != wanted;
    }
}

/// On a diagonal it slides along what is in the way. Returns whether it got anywhere.
bool advance(const State& state, Creature& creature) {
    const Offset step = creature.kind().pace.along(creature.heading);
    for (const Offset part : {step, Offset{0, step.y}, Offset{step.x, 0}}) {
        if (part != Offset{} && isFree(state, creature, part)) {
            creature.position = creature.position + part;
            return true;
        }
    }
    return false;
}

void meetObstacle(State& state, Creature& creature) {
    if (state.tick >= creature.givesUpAt) {
        creature.wayRound = state.random.chance(1, 2) ? 1 : -1;
        creature.givesUpAt = state.tick + patienceTicks;
    }
    creature.isGoingRound = true;
    creature.heading = turned(creature.heading, 2 * creature.wayRound);
    creature.turnsAt = state.tick + ticksPerTurn;
}

/// Somebody whom a creature could go for.
struct Candidate {
    int cost = maxInt;
    std::uint64_t whim = 0;
    Point position;
    std::optional<Seat> hero;
    int creature = 0;
};

Candidate nearestFoeOf(const State& state, const Creature& creature) {
    Candidate best;
    const auto consider = [&](Point place, std::optional<Seat> hero, int id) {
        const bool isPresent = hero ? creature.target == hero : creature.prey == id;
        const int cost = (place - creature.position).length() - (isPresent ? cells(2) : 0);
        if (cost > best.cost) {
            return;
        }
        // Each enemy has a whim of its own for ties, so that no seat is favoured.
        const std::uint64_t whim =
            Random(Random(state.seed + creature.id).next() + (hero ? indexOf(*hero) : id)).next();
        best = cost < best.cost || whim < best.whim ? Candidate{cost, whim, place, hero, id} : best;
    };
    for (const Creature& other : creature.isOnOurSide() ? state.enemies : state.allies) {
        if (&other != &creature && other.canBeHit() && !other.isCaged &&
            !other.conditions.hasAny({Condition::Warded, Condition::Unseen})) {
            consider(other.position, std::nullopt, other.id);
        }
    }
    for (const Hero& hero : state.heroes) {
        if (hero.isUp() && !hero.conditions.has(Condition::Unseen) && !creature.isOnOurSide()) {
            consider(hero.position, hero.seat, 0);
        }
    }
    return best;
}

} // namespace

std::optional<Point> chooseQuarry(const State& state, Creature& creature) {
    const Candidate nearest = nearestFoeOf(state, creature);
    const bool isNew = creature.target != nearest.hero || creature.prey != nearest.creature;
    creature.target = nearest.hero;
    creature.prey = nearest.creature;
    if (nearest.cost == maxInt) {
        return std::nullopt;
    }
    // Until somebody lays a hand on it, the hero who leads it onto spikes or a sapper gets the credit.
    if (nearest.hero && creature.woundedAt == longAgo && !creature.conditions.hasAny(ailments)) {
        creature.hero = *nearest.hero;
    }
    if (isNew) {
        creature.heading = headingToPost(state, creature, nearest.position).value_or(creature.heading);
        creature.isGoingRound = false;
    }
    return nearest.position;
}

bool isInPosition(const State& state, const Creature& creature, Point quarry) {
    const Move& move = creature.nextMove();
    const Offset way = quarry - creature.position;
    const int distance = std::abs(way.x);
    if (move.isHarmless()) {
        return true;
    }
    if (!move.needsLine()) {
        return move.isClose() ? distance <= move.reach - slack && std::abs(way.y) <= move.halfHeight * 2 / 3
                              : way.length() <= move.reach;
    }
    // A boss breaks the barrels that a hero hides behind, so it attacks in any case.
    const int reach =
        creature.kind().isBoss()
            ? move.reach
            : state.room.clearance(creature.position, sideOf(creature.position, quarry, creature.side), move.reach);
    return std::abs(way.y) <= lineTolerance && distance <= reach - slack;
}

std::optional<Heading> headingToPost(const State& state, const Creature& creature, Point quarry) {
    // Lining up and closing in at once make a diagonal.
    return headingBySigns(wayToPost(state, creature, quarry), slack);
}

void steer(State& state, Creature& creature, std::optional<Heading> wanted) {
    if (creature.isGoingRound && state.tick >= creature.givesUpAt) {
        creature.isGoingRound = false;
        creature.sulksUntil = state.tick + patienceTicks;
    }
    if (!wanted) {
        creature.isMoving = creature.isGoingRound = false;
        return;
    }
    turn(state, creature, *wanted);
    creature.isMoving = advance(state, creature);
    const bool isStopped = !creature.isMoving && (creature.isGoingRound || creature.heading == *wanted);
    if (isStopped && state.tick >= creature.sulksUntil) {
        meetObstacle(state, creature);
    }
}

} // namespace gridfire::expedition
