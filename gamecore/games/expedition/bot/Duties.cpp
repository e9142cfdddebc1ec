#include "gamecore/games/expedition/bot/Duties.h"

#include "gamecore/games/expedition/bot/Errands.h"
#include "gamecore/games/expedition/rules/quests/Bouts.h"
#include "gamecore/games/expedition/rules/quests/Journeys.h"
#include "gamecore/games/expedition/rules/quests/Tasks.h"
#include "gamecore/games/expedition/rules/rooms/Dealings.h"

namespace gridfire::expedition {
namespace {

constexpr int roomPatienceTicks = seconds(45);
constexpr int questPatienceTicks = seconds(100);
constexpr int ticksPerDevice = seconds(6);
constexpr int maxDevicesTried = 3;

std::optional<Area> spotOf(const State& state, FixtureKinds kinds, int reach) {
    for (const Fixture& fixture : state.fixtures) {
        const bool isDark = fixture.kind <= Fixture::Kind::Ring && fixture.stage == Fixture::Stage::Fresh;
        if (kinds.contains(fixture.kind) && fixture.chamber == state.here && !isDark) {
            return Area{fixture.position, {reach, reach}};
        }
    }
    return std::nullopt;
}

/// Returns the percentage of its health that the party has.
int healthOf(const State& state) {
    long long health = 0;
    long long full = 1;
    for (const Hero& hero : state.heroes) {
        health += hero.health;
        full += hero.hasQuit ? 0 : hero.maxHealth;
    }
    return static_cast<int>(100 * health / full);
}

bool wouldUse(const State& state, const Hero& hero, const Fixture& fixture) {
    using enum Fixture::Kind;
    const bool isFresh = fixture.stage == Fixture::Stage::Fresh;
    if (fixture.kind == Anvil) {
        return !hasServed(fixture, hero.seat) && weaponToSmelt(hero).has_value();
    }
    if (!state.mayDecide(hero)) {
        return false;
    }
    switch (fixture.kind) {
    case Innkeeper:
        return isFresh && healthOf(state) < 65 && priceOf(state, fixture) <= state.gold;
    case Giver:
        return fixture.stage < Fixture::Stage::Active && !isBusyFor(state, allQuests[fixture.which]);
    case Mercenary:
        return priceOf(state, fixture) <= state.gold && std::ssize(state.allies) < State::maxAllies;
    case Portrait:
        return isFresh;
    case Gong:
        return isFresh && (healthOf(state) >= 50 || 100 * hero.health <= risingPercent * hero.maxHealth);
    case LockedChest:
        // A key is kept for the vault.
        return canPickLocks(state) || state.keys > std::ranges::count(state.plan, true, &Chamber::isLocked);
    case Lock:
        return canUnlock(state);
    case Candle:
        return fixture.which == state.bout.done;
    default:
        return false;
    }
}

} // namespace

std::optional<Area> postOf(const State& state, const Hero& hero) {
    using enum Fixture::Kind;
    const Task& task = state.bout;
    if (task.runs(Challenge::Hold)) {
        return spotOf(state, {Ring}, ringReach - (halfCell / 2));
    }
    if (task.runs(Challenge::Storm)) {
        return Area{hero.position, {halfCell, halfCell}};
    }
    if (!state.mayDecide(hero) || !state.bots.contains(hero.seat)) {
        return std::nullopt;
    }
    if (task.isRunning()) {
        return task.runs(Quest::Rescue) && task.step == bout::keyTaken ? Area{task.place}
                                                                       : spotOf(state, {Beacon, CageKey}, 0);
    }
    if (state.wave > 0 || !goalsOf(state).contains(static_cast<std::uint8_t>(state.here))) {
        return std::nullopt;
    }
    return journey::isHomeward(state.journey) ? Area{state.journey.place} : spotOf(state, {Relic, Stray}, 0);
}

const Fixture* dealingOf(const State& state, const Hero& hero) {
    const Fixture* nearest = nullptr;
    for (const Fixture& fixture : state.fixtures) {
        if (fixture.chamber == state.here && isUsable(state, fixture) &&
            state.ground.reaches(fixture.position.cell()) &&
            (!hasLingered(state) || fixture.kind == Fixture::Kind::Lock) && wouldUse(state, hero, fixture) &&
            (nearest == nullptr ||
             (fixture.position - hero.position).length() < (nearest->position - hero.position).length())) {
            nearest = &fixture;
        }
    }
    return nearest;
}

std::optional<Cell> deviceToTry(const State& state) {
    const devices::Devices& all = state.wiring().devices;
    const auto isShutIn = [&](const Thing& thing) {
        return thing.kind == Thing::Kind::Chest && thing.chamber == state.here &&
               !state.ungated.reaches(thing.position.cell());
    };
    const int turn = (state.tick - state.calmSince) / ticksPerDevice;
    if (state.wave > 0 || turn >= maxDevicesTried || std::ranges::all_of(all.gates, &devices::Gate::isOn) ||
        std::ranges::none_of(state.things, isShutIn)) {
        return std::nullopt;
    }
    if (const auto off = std::ranges::find(all.switches, false, &devices::Switch::isOn); off != all.switches.end()) {
        return off->cell;
    }
    return turn < std::ssize(all.plates) ? std::optional(all.plates[turn].cell) : std::nullopt;
}

bool hasGivenUpOn(const State& state, Point place) {
    return state.wave == 0 && state.tick > state.calmSince + (maxDevicesTried * ticksPerDevice) &&
           !state.ungated.reaches(place.cell());
}

Chambers goalsOf(const State& state) {
    return state.tick < state.journey.changedAt + questPatienceTicks ? state.journey.targets : Chambers();
}

bool hasLingered(const State& state) {
    return state.wave == 0 && state.tick > state.calmSince + roomPatienceTicks;
}

} // namespace gridfire::expedition
