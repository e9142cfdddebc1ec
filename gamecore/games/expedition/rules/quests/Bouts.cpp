#include "gamecore/games/expedition/rules/quests/Bouts.h"

#include "gamecore/games/expedition/rules/Toughness.h"
#include "gamecore/games/expedition/rules/quests/Cast.h"
#include "gamecore/games/expedition/rules/quests/Tasks.h"
#include "gamecore/games/expedition/rules/rooms/Furnishing.h"

namespace gridfire::expedition::bout {
namespace {

using Verdict = Script::Verdict;

constexpr int usualCandles = 5;
constexpr int candleTicks = 50;
constexpr int mistakesAllowed = 1;

void beginRescue(State& state, Task& task) {
    if (const Creature* jailer = summonEnemy(state, kindOf(Extra::Jailer))) {
        task.subject = jailer->id;
    }
}

Verdict watchRescue(State& state, Task& task) {
    trickle(state, task, 2);
    const auto goOn = [&](int step, Point place) {
        task.step = step;
        task.changedAt = state.tick;
        state.note(Happening::Kind::Key, place);
    };
    const Fixture* key = fixtureHere(state, Fixture::Kind::CageKey);
    if (task.step < keyDropped && subjectOf(state, task) == nullptr) {
        const auto fallen = std::ranges::find(state.enemies, task.subject, &Creature::id);
        const Cell cell = state.freeCellNear((fallen != state.enemies.end() ? fallen->position : task.place).cell());
        addFixture(state, {.kind = Fixture::Kind::CageKey}, cell);
        goOn(keyDropped, centreOf(cell));
    } else if (key != nullptr && isHeroAt(state, key->position, touchReach)) {
        goOn(keyTaken, key->position);
        removeFixtures(state, {Fixture::Kind::CageKey});
    }
    return wonIf(task.step == keyTaken && isHeroAt(state, task.place, touchReach));
}

/// Holds the friends, their pets and the allies still until that tick, and keeps them from harm.
void holdOnlookers(State& state, const Task& task, int until) {
    for (Hero& hero : state.heroes) {
        if (hero.seat != task.hero) {
            hero.stunnedUntil = hero.safeUntil = hero.pet.readyAt = until;
            hero.conditions.end({Condition::Unseen});
            hero.conditions.begin(Condition::Unseen, {until});
        }
    }
    for (Creature& ally : state.allies) {
        ally.conditions.end({Condition::Asleep, Condition::Unseen});
        ally.conditions.begin(Condition::Unseen, {until});
        ally.conditions.begin(Condition::Asleep, {until});
    }
}

void beginDuel(State& state, Task& task) {
    holdOnlookers(state, task, task.until.value_or(state.tick));
    if (Creature* champion = summonEnemy(state, *speciesNamed(kindOf(Quest::Duel).giver))) {
        task.subject = champion->id;
        // However large the party is, he has only one to fight.
        champion->health = champion->maxHealth =
            percentOf(champion->kind().health * 3 / 2, healthPercentAt(state.depth()));
    }
}

Verdict watchDuel(State& state, Task& task) {
    return state.heroOf(task.hero).isUp() ? wonIf(subjectOf(state, task) == nullptr) : Verdict::Lost;
}

void showCandles(const State& state, Task& task) {
    task.done = 0;
    task.nextAt = state.tick + ((task.total + 2) * candleTicks);
}

void beginVigil(State& state, Task& task) {
    const QuestKind& kind = kindOf(Quest::Vigil);
    Spots spots = spotsOf(state, kind.minSpots, kind.maxSpots, usualCandles);
    state.random.shuffle(std::span(spots));
    for (const Cell cell : spots) {
        addFixture(state, {.kind = Fixture::Kind::Candle, .which = task.total++}, state.freeCellNear(cell));
    }
    showCandles(state, task);
}

/// The step counts the mistakes.
Verdict watchVigil(State& state, Task& task) {
    const int shown =
        isShowingCandles(state, task) ? task.total - ((task.nextAt - state.tick - 1) / candleTicks) - 1 : -1;
    for (Fixture& candle : state.fixtures) {
        if (candle.kind == Fixture::Kind::Candle) {
            const bool burns = candle.which == shown || candle.which < task.done;
            candle.stage = burns ? Fixture::Stage::Active : Fixture::Stage::Fresh;
        }
    }
    return task.step > mistakesAllowed ? Verdict::Lost : wonIf(task.done == task.total);
}

void beginDefence(State& state, Task& task) {
    addCharge(state, task, Extra::Farmer);
}

Verdict watchDefence(State& state, Task& task) {
    if (Creature* raider = trickle(state, task, 4)) {
        raider->prey = task.subject;
    }
    return subjectOf(state, task) == nullptr ? Verdict::Lost : Verdict::Running;
}

} // namespace

constexpr Script rescue{.begin = beginRescue, .watch = watchRescue};
constexpr Script duel{.begin = beginDuel, .watch = watchDuel, .reward = {Sort::Weapon}};
constexpr Script vigil{
    .begin = beginVigil, .watch = watchVigil, .reward = {Sort::Head, Sort::Body, Sort::Feet, Sort::Neck}};
constexpr Script defence{
    .begin = beginDefence, .watch = watchDefence, .atDeadline = Verdict::Won, .reward = {Sort::Elixir}};

bool isShowingCandles(const State& state, const Task& task) {
    return task.runs(Quest::Vigil) && state.tick < task.nextAt;
}

void lightCandle(State& state, Task& task, Fixture& candle) {
    if (candle.which == task.done) {
        progress(state, task, candle.position);
    } else {
        task.step = std::min(task.step, mistakesAllowed) + 1;
        state.note(Happening::Kind::Refused, candle.position);
        showCandles(state, task);
    }
}

void releaseOnlookers(State& state, const Task& task) {
    holdOnlookers(state, task, state.tick);
}

} // namespace gridfire::expedition::bout
