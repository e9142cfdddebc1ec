#include "gamecore/games/expedition/rules/quests/Journeys.h"

#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/quests/Cast.h"
#include "gamecore/games/expedition/rules/quests/Tasks.h"
#include "gamecore/games/expedition/rules/rooms/Furnishing.h"

namespace gridfire::expedition::journey {
namespace {

using Verdict = Script::Verdict;

constexpr int escortFights = 3;
constexpr int relicCount = 3;
constexpr int shyDistance = cells(3);
constexpr Pace strayPace{19, 13};
/// The stray runs for the first part of each period, and pants for the rest.
constexpr int strayPeriod = seconds(5);
constexpr int strayRunTicks = seconds(7) / 2;

std::uint8_t hereIn(const State& state) {
    return static_cast<std::uint8_t>(state.here);
}

/// Returns the nearest other fights, those still to be fought first; or this room, where there is no other.
Chambers fightsNear(const State& state, int count) {
    const auto steps = stepsFrom(state.plan, state.here);
    Chambers found;
    for (; count > 0; --count) {
        std::optional<std::uint8_t> best;
        const auto costOf = [&](int chamber) { return (2 * steps[chamber]) + (state.plan[chamber].isCleared ? 3 : 0); };
        for (const std::uint8_t chamber : Chambers::fromBits((1U << state.plan.size()) - 1)) {
            if (std::cmp_not_equal(chamber, state.here) && state.plan[chamber].role == Role::Fight &&
                !found.contains(chamber) && (!best || costOf(chamber) < costOf(*best))) {
                best = chamber;
            }
        }
        found = best ? found | Chambers{*best} : found;
    }
    return found.empty() ? Chambers{hereIn(state)} : found;
}

void beginEscort(State& state, Task& task) {
    task.total = escortFights;
    addCharge(state, task, Extra::Pilgrim);
}

/// Where the floor has too few fights left, the pilgrim's enemies lie in wait in the rooms that were cleared.
void arriveWithPilgrim(State& state, Task& task) {
    const auto isAhead = [](const Chamber& each) { return each.role == Role::Fight && !each.isCleared; };
    if (!state.hasFoes() && (state.chamber().role == Role::Fight || state.plan.size() == 1) &&
        std::ranges::count_if(state.plan, isAhead) < task.total - task.done) {
        sendAmbush(state);
    }
}

Verdict watchEscort(State& state, Task& task) {
    const Creature* pilgrim = subjectOf(state, task);
    if (pilgrim == nullptr) {
        return Verdict::Lost;
    }
    task.chamber = state.here;
    task.place = pilgrim->position;
    if (state.plan.size() == 1 && state.wave == 0 && state.tick > task.changedAt + seconds(2)) {
        arriveWithPilgrim(state, task);
    }
    return wonIf(task.done == task.total);
}

void beginHunt(State& state, Task& task) {
    task.targets = fightsNear(state, 1);
}

void arriveOnTrail(State& state, Task& task) {
    task.subject = 0;
    Creature* beast = task.targets.contains(hereIn(state)) ? summonEnemy(state, kindOf(Extra::Beast)) : nullptr;
    if (beast != nullptr) {
        task.subject = beast->id;
        beast->health = task.health > 0 ? std::min(task.health, beast->maxHealth) : beast->maxHealth;
    }
}

/// The step is 1 once the beast has fled.
Verdict watchHunt(State& state, Task& task) {
    Creature* beast = subjectOf(state, task);
    if (beast == nullptr) {
        return wonIf(task.subject != 0);
    }
    task.health = beast->health;
    if (task.step == 0 && 2 * beast->health <= beast->maxHealth && state.plan.size() > 1) {
        task.step = 1;
        task.subject = 0;
        task.changedAt = state.tick;
        task.targets = fightsNear(state, 1);
        state.note(Happening::Kind::Roar, beast->position);
        beast->begin(Creature::Mode::Calm, state.tick, 0);
    }
    return Verdict::Running;
}

void beginSearch(State& state, Task& task, int count) {
    task.targets = fightsNear(state, count);
    task.total = task.targets.size();
}

/// Takes what the party has found in this room, and sends it home once it has all.
void collect(State& state, Task& task, const Fixture& found) {
    const int id = found.id;
    progress(state, task, found.position);
    task.targets.erase(hereIn(state));
    std::erase_if(state.fixtures, [id](const Fixture& fixture) { return fixture.id == id; });
    if (isHomeward(task)) {
        task.targets = {static_cast<std::uint8_t>(task.chamber)};
    }
}

bool isSought(State& state, const Task& task, Fixture::Kind kind) {
    return !isHomeward(task) && task.targets.contains(hereIn(state)) && fixtureHere(state, kind) == nullptr;
}

Verdict wonAtHome(const State& state, const Task& task) {
    return wonIf(isHomeward(task) && state.here == task.chamber && state.wave == 0 &&
                 isHeroAt(state, task.place, cells(2)));
}

void arriveAtStray(State& state, Task& task) {
    if (isSought(state, task, Fixture::Kind::Stray)) {
        addFixture(state, {.kind = Fixture::Kind::Stray}, spawningCell(state, state.random));
    }
}

/// It takes the step that leaves it furthest from the nearest hero.
void runFromHeroes(const State& state, Fixture& pet) {
    const auto leadAt = [&](Point place) {
        int lead = maxInt;
        for (const Hero& hero : state.heroes) {
            lead = std::min(lead, hero.isUp() ? (hero.position - place).length() : maxInt);
        }
        return lead;
    };
    pet.stage = Fixture::Stage::Fresh;
    if (leadAt(pet.position) > shyDistance || state.tick % strayPeriod >= strayRunTicks) {
        return;
    }
    const Point from = pet.position;
    for (const Heading heading : allHeadings) {
        const Point next = from + strayPace.along(heading);
        if (state.room.hasFooting(next) && !state.room.doorAt(next.cell()) && leadAt(next) > leadAt(pet.position)) {
            pet.position = next;
            pet.stage = Fixture::Stage::Active;
        }
    }
}

Verdict watchStray(State& state, Task& task) {
    if (Fixture* pet = fixtureHere(state, Fixture::Kind::Stray)) {
        runFromHeroes(state, *pet);
        if (state.wave == 0 && isHeroAt(state, pet->position, touchReach)) {
            collect(state, task, *pet);
        }
    }
    return wonAtHome(state, task);
}

/// The relic is in one of the room's barrels, or else in one that is put there.
void arriveAtRelic(State& state, Task& task) {
    if (!isSought(state, task, Fixture::Kind::Relic)) {
        return;
    }
    std::optional<Cell> hiding;
    for (int barrels = 0; const Cell cell : state.ungated.reached()) {
        hiding = state.room.at(cell) == symbol::barrel && state.random.chance(1, ++barrels) ? cell : hiding;
    }
    if (!hiding) {
        hiding = spawningCell(state, state.random);
        raiseBarrel(state, *hiding);
    }
    addFixture(state, {.kind = Fixture::Kind::Relic}, *hiding);
}

Verdict watchRelics(State& state, Task& task) {
    const Fixture* relic = fixtureHere(state, Fixture::Kind::Relic);
    if (relic != nullptr && state.room.at(relic->position) != symbol::barrel &&
        isHeroAt(state, relic->position, touchReach)) {
        collect(state, task, *relic);
    }
    return wonAtHome(state, task);
}

} // namespace

constexpr Script escort{
    .begin = beginEscort, .watch = watchEscort, .arrive = arriveWithPilgrim, .reward = {Sort::Elixir}};
constexpr Script hunt{.begin = beginHunt, .watch = watchHunt, .arrive = arriveOnTrail, .reward = {Sort::Mount}};
constexpr Script stray{.begin = [](State& state, Task& task) { beginSearch(state, task, 1); },
                       .watch = watchStray,
                       .arrive = arriveAtStray,
                       .reward = {Sort::Pet}};
constexpr Script relics{.begin = [](State& state, Task& task) { beginSearch(state, task, relicCount); },
                        .watch = watchRelics,
                        .arrive = arriveAtRelic,
                        .reward = {Sort::Rune}};

bool isHomeward(const Task& task) {
    return (task.runs(Quest::Stray) || task.runs(Quest::Relics)) && task.done == task.total;
}

void countFight(State& state, Task& task) {
    if (Creature* pilgrim = task.runs(Quest::Escort) ? subjectOf(state, task) : nullptr) {
        pilgrim->health = std::min(pilgrim->health + (pilgrim->maxHealth / 2), pilgrim->maxHealth);
        progress(state, task, task.place);
        task.done = state.chamber().role == Role::Boss ? task.total : task.done;
    }
}

} // namespace gridfire::expedition::journey
