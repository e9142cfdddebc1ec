#include "gamecore/games/expedition/rules/effects/Effects.h"
#include "gamecore/games/expedition/rules/quests/Cast.h"
#include "gamecore/games/expedition/rules/quests/Scripts.h"
#include "gamecore/games/expedition/rules/quests/Tasks.h"
#include "gamecore/games/expedition/rules/rooms/Furnishing.h"
#include "gamecore/games/expedition/rules/rooms/Travel.h"

namespace gridfire::expedition {
namespace {

constexpr int waveRestTicks = seconds(2);
constexpr int worthPerWave = 6;
constexpr int usualBeacons = 8;
/// A hero crosses a cell in 14.
constexpr int raceTicksPerCell = 18;
constexpr int ringTicks = seconds(15);
constexpr int usualRings = 3;
constexpr int usualTotems = 4;

Spots spotsFor(const State& state, Challenge challenge, int wanted) {
    return spotsOf(state, kindOf(challenge).minSpots, kindOf(challenge).maxSpots, wanted);
}

void markSpots(State& state, Fixture::Kind kind, std::span<const Cell> spots) {
    for (int which = 0; const Cell cell : spots) {
        addFixture(state, {.kind = kind, .which = which++}, cell);
    }
}

/// Lights this one of them, and puts out the others.
Fixture* lightOnly(State& state, Fixture::Kind kind, int which) {
    for (Fixture& fixture : state.fixtures) {
        if (fixture.kind == kind) {
            fixture.stage = fixture.which == which ? Fixture::Stage::Active : Fixture::Stage::Fresh;
        }
    }
    return fixtureHere(state, kind, which);
}

/// Returns whether the party has now taken more hits than it may.
bool takesTooManyHits(const State& state, Task& task) {
    const auto hits = static_cast<int>(std::ranges::count(state.happenings, Happening::Kind::Hurt, &Happening::kind));
    const bool isTooMany = task.done + hits > task.total;
    task.done = std::min(task.done + hits, task.total);
    return isTooMany;
}

void ward(const State& state, Creature& creature) {
    creature.conditions.begin(Condition::Warded, {state.tick + seconds(120)});
}

void beginWaves(State& state, Task& task) {
    task.total = challengeWaves;
    sendFight(state);
}

Script::Verdict watchWaves(State& state, Task& task) {
    if (state.hasFoes()) {
        return Script::Verdict::Running;
    }
    if (task.nextAt == 0) {
        progress(state, task, task.place);
        task.nextAt = state.tick + waveRestTicks;
        settleAfterWave(state);
    } else if (state.tick >= task.nextAt) {
        task.nextAt = 0;
        sendFight(state, worthPerWave * task.done);
        triggerForAll(state, Trigger::OnFight);
    }
    return wonIf(task.done == task.total);
}

void beginFlawless(State& state, Task& task) {
    task.total = state.playingCount() - 1;
    sendFight(state, -maxAmount);
}

Script::Verdict watchFlawless(State& state, Task& task) {
    return takesTooManyHits(state, task) ? Script::Verdict::Lost : wonIf(!state.hasFoes());
}

/// The time is what a hero needs for the way, and a little more.
void beginRace(State& state, Task& task) {
    const Spots spots = spotsFor(state, Challenge::Race, usualBeacons);
    markSpots(state, Fixture::Kind::Beacon, spots);
    int steps = 0;
    for (Cell from = state.heroOf(task.hero).position.cell(); const Cell to : spots) {
        state.nearby.clear();
        state.nearby.addSource(std::exchange(from, to));
        state.nearby.spread([&](Cell cell) { return state.ground.reaches(cell); });
        steps += std::min(state.nearby.stepsTo(to), maxRoom.width + maxRoom.height);
    }
    task.total = static_cast<int>(spots.size());
    task.until = state.tick + seconds(3) + (steps * raceTicksPerCell);
    sendDrawn(state);
}

Script::Verdict watchRace(State& state, Task& task) {
    trickle(state, task, 2);
    const Fixture* beacon = lightOnly(state, Fixture::Kind::Beacon, task.done);
    if (beacon != nullptr && isHeroAt(state, beacon->position, touchReach)) {
        progress(state, task, beacon->position);
    }
    return wonIf(task.done == task.total);
}

void beginHold(State& state, Task& task) {
    const Spots spots = spotsFor(state, Challenge::Hold, usualRings);
    markSpots(state, Fixture::Kind::Ring, spots);
    task.total = ringTicks;
    task.step = static_cast<int>(spots.size());
    sendDrawn(state);
}

/// An enemy that is stunned or down does not contest the ring.
Script::Verdict watchHold(State& state, Task& task) {
    trickle(state, task, 3);
    Fixture* ring = lightOnly(state, Fixture::Kind::Ring, task.done * std::min(task.step, usualRings) / ringTicks);
    if (ring == nullptr) {
        return Script::Verdict::Lost;
    }
    const auto contests = [&](const Creature& enemy) {
        return enemy.mode <= Creature::Mode::Attacking && !enemy.conditions.hasAny(paralyses) &&
               Area{ring->position, {ringReach, ringReach}}.touches(enemy.position);
    };
    if (isHeroAt(state, ring->position, ringReach) && std::ranges::none_of(state.enemies, contests)) {
        task.done = std::min(task.done + 1, task.total);
        ring->stage = Fixture::Stage::Done;
    }
    return wonIf(task.done == task.total);
}

void beginTotems(State& state, Task& task) {
    for (const Cell cell : spotsFor(state, Challenge::Totems, usualTotems)) {
        if (Creature* totem = addEnemy(state, kindOf(Extra::Totem), cell)) {
            // A ward lasts for as long as something that was summoned does.
            totem->isSummoned = true;
            ++task.total;
        }
    }
    sendDrawn(state);
}

Script::Verdict watchTotems(State& state, Task& task) {
    trickle(state, task, 2);
    int standing = 0;
    for (Creature& enemy : state.enemies | std::views::filter(&Creature::isFighting)) {
        if (enemy.species == &kindOf(Extra::Totem)) {
            ++standing;
        } else if (!enemy.conditions.has(Condition::Warded)) {
            ward(state, enemy);
        }
    }
    task.done = std::max(task.total - standing, 0);
    return wonIf(standing == 0);
}

void beginStorm(State& state, Task& task) {
    task.total = 2 * state.playingCount();
    if (Creature* spirit = summonEnemy(state, kindOf(Extra::Storm))) {
        spirit->isSummoned = true;
        // The first strike cannot be learnt by heart.
        spirit->until += state.random.below(seconds(1));
        ward(state, *spirit);
    }
}

Script::Verdict watchStorm(State& state, Task& task) {
    return takesTooManyHits(state, task) ? Script::Verdict::Lost : wonIf(!state.hasFoes());
}

void beginRunner(State& state, Task& task) {
    if (Creature* runner = summonEnemy(state, kindOf(Extra::Runner))) {
        task.subject = runner->id;
        runner->conditions.begin(Condition::Scared, {task.until.value_or(state.tick)});
    }
}

Script::Verdict watchRunner(State& state, Task& task) {
    return wonIf(subjectOf(state, task) == nullptr);
}

} // namespace

const Script& scriptOf(Challenge challenge) {
    // In the order of Challenge.
    static constexpr auto scripts = std::to_array<Script>({{beginWaves, watchWaves},
                                                           {beginFlawless, watchFlawless},
                                                           {beginRace, watchRace},
                                                           {beginHold, watchHold},
                                                           {beginTotems, watchTotems},
                                                           {beginStorm, watchStorm, nullptr, Script::Verdict::Won},
                                                           {beginRunner, watchRunner}});
    return scripts[static_cast<std::size_t>(challenge)];
}

} // namespace gridfire::expedition
