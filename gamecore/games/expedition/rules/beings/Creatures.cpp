#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/rules/beings/Moves.h"
#include "gamecore/games/expedition/rules/beings/Steering.h"
#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/effects/Ground.h"

namespace gridfire::expedition {
namespace {

constexpr int thrownTicks = 12;
constexpr int thrownSpeed = 28;
constexpr int kegDamage = 30;
/// A boss that cannot get into position for so long makes its move anyway.
constexpr int bossPatienceTicks = seconds(2);
constexpr int lurkingTicks = seconds(12);
constexpr int heelDistance = cells(3) / 2;
constexpr int lostDistance = cells(7);

/// Deeper down, enemies are quicker to strike and to strike again.
int hastened(const State& state, int ticks) {
    return ticks * (8 - std::min(state.depth(), 2)) / 8;
}

void passToNextMove(Creature& creature) {
    creature.move = (creature.move + 1) % static_cast<int>(creature.kind().moves.size());
}

/// It takes no step in some ticks if it is slowed, and two in some if it is hastened.
void stride(State& state, Creature& creature, std::optional<Heading> heading) {
    const Conditions& conditions = creature.conditions;
    if (creature.kind().isFixed() || conditions.has(Condition::Rooted)) {
        creature.isMoving = false;
        return;
    }
    int percent =
        creature.kind().flies() || creature.kind().isBoss() ? 100 : paceOver(state.room.at(creature.position));
    percent = percent * (conditions.has(Condition::Hasted) ? 3 : 2) / (conditions.has(Condition::Chilled) ? 4 : 2);
    const int time = state.tick % 100;
    for (int steps = ((time + 1) * percent / 100) - (time * percent / 100); steps > 0; --steps) {
        steer(state, creature, heading);
    }
}

void followHero(State& state, Creature& ally) {
    const Hero& hero = state.heroOf(ally.hero);
    const Offset way = hero.position - ally.position;
    if (way.length() > lostDistance && !ally.kind().isFixed()) {
        vanish(state, ally, hero.position.cell());
        return;
    }
    ally.side = sideOf(ally.position, hero.position, ally.side);
    const int slack = heelDistance + (ally.isMoving ? 0 : halfCell);
    stride(state, ally, way.length() > slack ? std::optional(way.heading()) : std::nullopt);
}

void windUp(State& state, Creature& creature, Point quarry) {
    const int ticks = creature.nextMove().windupTicks;
    // A move that marks the floor always gives its whole warning.
    const bool isQuickened =
        !creature.kind().isBoss() && (creature.nextMove().kind == Move::Kind::Strike || creature.nextMove().shoots());
    creature.begin(Creature::Mode::WindingUp, state.tick, isQuickened ? hastened(state, ticks) : ticks);
    creature.aim = quarry;
    // Near enough to be reached in time, and far enough that the hero has to move.
    const int row = quarry.cell().y;
    const int height = state.room.size().height;
    const int aside = row < 4 || (row < height - 4 && state.random.chance(1, 2)) ? 3 : -3;
    creature.gapRow = std::clamp(row + aside, 1, height - 2);
}

void pursue(State& state, Creature& creature, Point quarry) {
    const SpeciesKind& kind = creature.kind();
    for (std::size_t tries = 0; tries < kind.moves.size() && !hasUseForMove(state, creature); ++tries) {
        passToNextMove(creature);
    }
    creature.side = sideOf(creature.position, quarry, creature.side);
    const bool isPlaced = isInPosition(state, creature, quarry);
    const bool isResting = state.tick < creature.readyAt;
    if (!isResting && (isPlaced || (kind.isBoss() && state.tick >= creature.readyAt + bossPatienceTicks))) {
        windUp(state, creature, quarry);
    } else if ((isPlaced && creature.nextMove().isClose()) ||
               (isResting && (kind.isBoss() || kind.is(Nature::Burrows)))) {
        creature.isMoving = creature.isGoingRound = false;
    } else {
        stride(state, creature, headingToPost(state, creature, quarry));
    }
}

void hunt(State& state, Creature& creature) {
    const std::optional<Point> quarry = creature.kind().moves.empty() ? std::nullopt : chooseQuarry(state, creature);
    if (quarry && creature.conditions.has(Condition::Scared)) {
        creature.side = sideOf(*quarry, creature.position, creature.side);
        stride(state, creature, (creature.position - *quarry).heading());
    } else if (quarry) {
        pursue(state, creature, *quarry);
    } else if (creature.kind().isAlly()) {
        followHero(state, creature);
    } else {
        creature.isMoving = false;
    }
}

void explodeKeg(State& state, Creature& keg) {
    const Area blast{keg.position, kegReach};
    state.note(Happening::Kind::Keg, keg.position);
    breakBarrels(state, blast);
    for (Hero& hero : state.heroes) {
        if (blast.touches(hero.position)) {
            hit(state, hero, {kegDamage, Blow::Shot});
        }
    }
    slay(state, keg);
    keg.until = state.tick;
}

int restAfterMove(const State& state, const Creature& creature) {
    const int ticks =
        hastened(state, creature.nextMove().restTicks) * (creature.conditions.has(Condition::Chilled) ? 3 : 2) / 2;
    // One that can be hit only while it rests must go on resting.
    const bool hurries = creature.isFurious() && !creature.kind().is(Nature::Burrows);
    return ticks / (hurries ? 3 : (creature.conditions.has(Condition::Hasted) ? 2 : 1));
}

void endMode(State& state, Creature& creature) {
    using enum Creature::Mode;
    if (creature.mode == WindingUp) {
        creature.begin(Attacking, state.tick, creature.nextMove().activeTicks);
    } else if (creature.mode == Keg) {
        explodeKeg(state, creature);
    } else {
        creature.readyAt = state.tick + (creature.mode == Attacking ? restAfterMove(state, creature) : 0);
        if (creature.mode == Attacking) {
            passToNextMove(creature);
        }
        creature.begin(Walking, state.tick, 0);
    }
}

bool keepsLurking(const State& state, const Creature& creature) {
    const auto isNear = [&](const Hero& hero) { return (hero.position - creature.position).length() < cells(2); };
    return creature.mode == Creature::Mode::Waking && creature.kind().is(Nature::Lurks) &&
           creature.woundedAt == longAgo && state.tick < creature.since + lurkingTicks &&
           std::ranges::none_of(state.heroes, isNear);
}

void runCreature(State& state, Creature& creature) {
    using enum Creature::Mode;
    if (!creature.conditions.active().empty() || creature.kind().is(Nature::Regrows)) {
        suffer(state, creature);
    }
    if (creature.isFighting() && creature.leavesAt && state.tick >= *creature.leavesAt) {
        creature.begin(Calm, state.tick, 0);
    }
    if (creature.conditions.has(Condition::Warded) && std::ranges::none_of(state.enemies, [](const Creature& other) {
            return other.isSummoned && other.isFighting();
        })) {
        creature.conditions.end({Condition::Warded});
    }
    if (creature.isFighting() && creature.mode != Walking && state.tick >= creature.until &&
        !keepsLurking(state, creature)) {
        endMode(state, creature);
    }
    if (creature.conditions.hasAny(paralyses)) {
        creature.isMoving = false;
    } else if (creature.mode == Walking) {
        hunt(state, creature);
    } else if (creature.mode == Attacking) {
        act(state, creature);
    } else if (creature.mode == Down && state.tick < creature.since + thrownTicks && !creature.kind().isFixed()) {
        tumble(state, creature, opposite(creature.side), thrownSpeed);
    }
}

} // namespace

void runCreatures(State& state) {
    for (std::vector<Creature>* creatures : {&state.allies, &state.enemies}) {
        // Those that are called up meanwhile begin in the next tick.
        for (Creature& creature : std::span(*creatures)) {
            runCreature(state, creature);
        }
        std::erase_if(*creatures, [&](const Creature& creature) {
            const bool isOver = !creature.isFighting() && state.tick >= creature.until;
            if (isOver && creature.mode == Creature::Mode::Calm) {
                state.note(Happening::Kind::Blink, creature.position);
            }
            return isOver;
        });
    }
}

} // namespace gridfire::expedition
