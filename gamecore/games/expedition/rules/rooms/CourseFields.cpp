#include "gamecore/games/expedition/rules/rooms/CourseFields.h"

#include "gamecore/games/expedition/rules/quests/Scripts.h"
#include "gamecore/games/expedition/rules/rooms/Dealings.h"
#include "gamecore/games/expedition/rules/rooms/Layouts.h"
#include "gamecore/model/parts/Rooms.h"

namespace gridfire::expedition {
namespace {

void chamberFields(Chamber& chamber, const State& state, Archive& archive) {
    archive.field("chamber.at", chamber.at, {ChartRoom::maxSide, ChartRoom::maxSide});
    archive.field("chamber.role", chamber.role, lastRole);
    archive.field("chamber.doors", chamber.doors, allDirections.size());
    archive.field("chamber.level", chamber.level, Chamber::camp, FieldKinds::lastOf(state.deck));
    archive.field("chamber.reversesX", chamber.flip.reversesX);
    archive.field("chamber.reversesY", chamber.flip.reversesY);
    archive.require("chamber.reversesX",
                    !archive.isLoading() || keepsDoorsJoined(state.levelOf(chamber), chamber.flip));
    archive.field("chamber.isRepeat", chamber.isRepeat);
    archive.field("chamber.hasRocks", chamber.hasRocks);
    archive.field("chamber.hasKey", chamber.hasKey);
    archive.field("chamber.isLocked", chamber.isLocked);
    archive.field("chamber.isVisited", chamber.isVisited);
    archive.field("chamber.isCleared", chamber.isCleared);
}

int lastWhichOf(Fixture::Kind kind) {
    switch (kind) {
    case Fixture::Kind::Giver:
        return FieldKinds::lastOf(allQuests);
    case Fixture::Kind::Gong:
        return FieldKinds::lastOf(allChallenges);
    case Fixture::Kind::Lock:
        return FieldKinds::lastOf(allDirections);
    default:
        return (1 << maxSeats) - 1;
    }
}

void fixtureFields(Fixture& fixture, const State& state, Archive& archive, FieldKinds& kinds) {
    kinds.id("fixture.id", fixture.id);
    archive.field("fixture.kind", fixture.kind, Fixture::lastKind);
    archive.field("fixture.chamber", fixture.chamber, 0, FieldKinds::lastOf(state.plan));
    kinds.point("fixture.position", fixture.position, fixture.chamber);
    archive.field("fixture.stage", fixture.stage, Fixture::Stage::Spent);
    archive.field("fixture.which", fixture.which, 0, lastWhichOf(fixture.kind));
    archive.field("fixture.talks", fixture.talks, 0, maxTalks);
    kinds.time("fixture.spokeAt", fixture.spokeAt);
    kinds.item("fixture.item", fixture.item);
    archive.require("fixture.item", !fixture.item || kindOf(*fixture.item).sort != Sort::Combination);
    if (const bool isForHire = fixture.kind == Fixture::Kind::Mercenary;
        isForHire || fixture.kind == Fixture::Kind::Portrait) {
        kinds.species("fixture.species", fixture.species);
        archive.require("fixture.species",
                        fixture.species == speciesNamed(fixture.species->id) && fixture.species->isAlly() == isForHire);
    }
}

void taskFields(Task& task, const State& state, Archive& archive, FieldKinds& kinds) {
    archive.field("task.stage", task.stage, Task::Stage::Lost);
    if (task.stage == Task::Stage::None) {
        return;
    }
    kinds.optional("task.quest", task.quest, FieldKinds::lastOf(allQuests));
    archive.field("task.challenge", task.challenge, allChallenges.back());
    kinds.time("task.changedAt", task.changedAt);
    if (!task.isRunning()) {
        return;
    }
    kinds.id("task.giver", task.giver);
    archive.field("task.chamber", task.chamber, 0, FieldKinds::lastOf(state.plan));
    kinds.point("task.place", task.place, task.chamber);
    kinds.seat("task.hero", task.hero);
    archive.optional("task.ends", task.until, [&](int& tick) { kinds.time("task.until", tick); });
    archive.field("task.total", task.total, 0, seconds(60));
    archive.field("task.done", task.done, 0, task.total);
    archive.field("task.step", task.step, 0, maxChambers);
    kinds.time("task.nextAt", task.nextAt);
    kinds.id("task.subject", task.subject);
    kinds.amount("task.health", task.health);
    archive.field("task.targets", task.targets, static_cast<int>(state.plan.size()));
    const bool isJourney = task.quest && scriptOf(*task.quest).arrive != nullptr;
    archive.require("task.quest", isJourney == (&task == &state.journey) && state.mode != RunMode::Endless &&
                                      (isJourney || (state.wave > 0 && task.chamber == state.here)));
}

/// Rules version 1 counted a challenge's waves in State::wave.
void resumeReleasedChallenge(State& state) {
    const bool rests = std::exchange(state.restLeft, 0) > 0;
    state.bout = {.stage = Task::Stage::Running,
                  .chamber = state.here,
                  .place = centreOf({state.levelOf(state.chamber()).terrain.size().width / 2,
                                     state.levelOf(state.chamber()).terrain.size().height / 2}),
                  .hero = state.heroes.front().seat,
                  .changedAt = state.tick,
                  .done = std::exchange(state.wave, 1) - (rests ? 0 : 1),
                  .total = challengeWaves,
                  .nextAt = rests ? state.tick + 1 : 0};
}

} // namespace

void floorFields(State& state, Archive& archive) {
    FloorPlan& plan = state.plan;
    if (archive.isLoading()) {
        // What a save of rules version 1 lacks must be as it was then, and not as this run's first floor has it.
        plan.clear();
        state.floorSetting = Setting::Castle;
        state.bout = state.journey = {};
        state.fixtures.clear();
    }
    archive.field("floor", state.floor, 0, floorCount - 1);
    archive.field("setting", state.floorSetting, allSettings.back());
    // The floor is saved whole, so that a save outlasts changes to how floors are planned.
    archive.list("chambers", plan, maxChambers, [&](Chamber& chamber) { chamberFields(chamber, state, archive); });
    archive.require("chambers", !plan.empty());
    plan.resize(std::max<std::size_t>(plan.size(), 1));
    for (int chamber = 0; archive.isLoading() && chamber < std::ssize(plan); ++chamber) {
        for (const Direction wall : plan[chamber].doors) {
            const std::optional<int> beyond = chamberBeyond(plan, chamber, wall);
            archive.require("chamber.doors", beyond.has_value());
            plan[chamber].doors = beyond ? plan[chamber].doors : plan[chamber].doors.without({wall});
        }
    }
    archive.field("here", state.here, 0, FieldKinds::lastOf(plan));
}

void courseFields(State& state, Archive& archive, FieldKinds& kinds) {
    const bool countsWaves =
        kinds.isReleased() && state.chamber().role == Role::Challenge && state.mode != RunMode::OneRoom;
    const int waveCount = countsWaves ? challengeWaves : state.waveCount();
    archive.field("wave", state.wave, 0, waveCount);
    archive.field("restLeft", state.restLeft, 0,
                  state.wave > 0 && state.wave < waveCount ? FieldKinds::longestWait : 0);
    state.calmSince = kinds.isReleased() ? state.tick : state.calmSince;
    kinds.time("calmSince", state.calmSince);
    archive.list("fixtures", state.fixtures, State::maxFixtures,
                 [&](Fixture& fixture) { fixtureFields(fixture, state, archive, kinds); });
    taskFields(state.bout, state, archive, kinds);
    taskFields(state.journey, state, archive, kinds);
    if (countsWaves && state.wave > 0) {
        resumeReleasedChallenge(state);
    }
    if (archive.isLoading()) {
        state.wireFloor();
    }
    for (Wiring& wiring : state.wirings) {
        wiring.fields(archive);
    }
}

} // namespace gridfire::expedition
