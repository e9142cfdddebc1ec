#include "gamecore/games/expedition/rules/quests/Tasks.h"

#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/items/Loot.h"
#include "gamecore/games/expedition/rules/quests/Bouts.h"
#include "gamecore/games/expedition/rules/quests/Journeys.h"
#include "gamecore/games/expedition/rules/rooms/Furnishing.h"
#include "gamecore/games/expedition/rules/rooms/Travel.h"

namespace gridfire::expedition {
namespace {

constexpr int taskExperience = 15;
constexpr int taskPoints = 300;
constexpr int questGold = 20;

const Script& scriptFor(const Task& task) {
    return task.quest ? scriptOf(*task.quest) : scriptOf(task.challenge);
}

void giveReward(State& state, const Task& task) {
    const Point place = task.chamber == state.here ? task.place : state.heroOf(task.hero).position;
    for (Hero& hero : state.heroes) {
        learn(state, hero, hero.hasQuit ? 0 : taskExperience);
        hero.score = std::min(hero.score + (hero.hasQuit ? 0 : taskPoints * (1 + state.depth())), maxAmount);
    }
    const EnumSet<Sort> sorts = scriptFor(task).reward;
    if (sorts.empty()) {
        drop(state, {.kind = Thing::Kind::Chest}, place);
    }
    for (int count = sorts.empty() ? 0 : 1 + (state.playingCount() / 2); count > 0; --count) {
        drop(state, {.kind = Thing::Kind::Item, .ware = rollWare(state, state.random, sorts)}, place);
    }
    if (task.quest) {
        drop(state, {.kind = Thing::Kind::Gold, .amount = questGold * (1 + state.depth())}, place);
        state.record.quests.insert(*task.quest);
    } else {
        state.record.challenges.insert(task.challenge);
    }
}

/// Takes away what the task has brought, and has the giver speak.
void conclude(State& state, Task& task, Task::Stage verdict) {
    using enum Fixture::Kind;
    const bool isJourney = &task == &state.journey;
    task.stage = verdict;
    task.changedAt = state.tick;
    task.targets = {};
    removeFixtures(state, isJourney ? FixtureKinds{Relic, Stray} : FixtureKinds{Beacon, Ring, Candle, CageKey});
    std::erase_if(state.allies, [&](const Creature& ally) { return ally.id == task.subject; });
    if (task.quest == Quest::Duel) {
        bout::releaseOnlookers(state, task);
    }
    const auto giver = std::ranges::find(state.fixtures, task.giver, &Fixture::id);
    if (giver == state.fixtures.end()) {
        return;
    }
    // The huntress has been following, and the pilgrim stays where the road has ended.
    if (isJourney && (task.quest == Quest::Escort || (task.quest == Quest::Hunt && verdict == Task::Stage::Won))) {
        const Point wanted = task.chamber == state.here ? task.place : state.heroOf(task.hero).position;
        task.place = giver->position = centreOf(state.freeCellNear(wanted.cell()));
        task.chamber = giver->chamber = state.here;
    }
    giver->stage = verdict == Task::Stage::Won ? Fixture::Stage::Done : Fixture::Stage::Spent;
    giver->spokeAt = state.tick;
}

void end(State& state, Task& task, Task::Stage verdict) {
    conclude(state, task, verdict);
    if (verdict == Task::Stage::Won) {
        giveReward(state, task);
    }
    state.note(verdict == Task::Stage::Won ? Happening::Kind::Unlock : Happening::Kind::Refused,
               state.heroOf(task.hero).position);
}

} // namespace

const Script& scriptOf(Quest quest) {
    // In the order of Quest.
    static constexpr std::array scripts{&journey::escort, &bout::rescue,    &journey::hunt, &bout::duel,
                                        &journey::stray,  &journey::relics, &bout::vigil,   &bout::defence};
    return *scripts[static_cast<std::size_t>(quest)];
}

bool isBusyFor(const State& state, Quest quest) {
    return scriptOf(quest).arrive != nullptr && state.journey.isRunning();
}

void takeOn(State& state, Fixture& giver, Seat hero) {
    Task fresh{.stage = Task::Stage::Running,
               .giver = giver.id,
               .chamber = state.here,
               .place = giver.position,
               .hero = hero,
               .changedAt = state.tick};
    if (giver.kind == Fixture::Kind::Giver) {
        fresh.quest = allQuests[giver.which];
    } else {
        fresh.challenge = allChallenges[giver.which];
    }
    if (const int limit = fresh.quest ? kindOf(*fresh.quest).seconds : kindOf(fresh.challenge).seconds; limit > 0) {
        fresh.until = state.tick + seconds(limit);
    }
    giver.stage = Fixture::Stage::Active;
    giver.spokeAt = state.tick;
    state.note(fresh.quest ? Happening::Kind::Scroll : Happening::Kind::Roar, giver.position);
    const Script& script = scriptFor(fresh);
    Task& task = script.arrive != nullptr ? state.journey : state.bout;
    task = fresh;
    script.begin(state, task);
    if (script.arrive != nullptr) {
        script.arrive(state, task);
    } else {
        beginFight(state);
    }
}

void judgeBout(State& state) {
    Task& task = state.bout;
    const Script& script = scriptFor(task);
    Task::Stage verdict =
        std::ranges::any_of(state.heroes, &Hero::isUp) ? script.watch(state, task) : Task::Stage::Lost;
    if (verdict == Task::Stage::Running && task.until && state.tick >= *task.until) {
        verdict = script.atDeadline;
    }
    if (verdict != Task::Stage::Running) {
        end(state, task, verdict);
        endBout(state, verdict == Task::Stage::Won);
    }
}

void judgeJourney(State& state) {
    if (const Task::Stage verdict = scriptFor(state.journey).watch(state, state.journey);
        verdict != Task::Stage::Running) {
        end(state, state.journey, verdict);
    }
}

void resumeJourney(State& state) {
    if (const Script& script = scriptFor(state.journey); state.journey.isRunning() && script.arrive != nullptr) {
        script.arrive(state, state.journey);
    }
}

void abandon(State& state, Task& task) {
    if (task.isRunning()) {
        conclude(state, task, Task::Stage::Lost);
    }
}

} // namespace gridfire::expedition
