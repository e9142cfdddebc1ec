#include "gamecore/games/arena/scene/Extras.h"

#include "gamecore/devices/DeviceScenes.h"
#include "gamecore/games/arena/rules/Belts.h"
#include "gamecore/games/arena/rules/Goals.h"
#include "gamecore/games/arena/rules/monsters/Abilities.h"
#include "gamecore/games/arena/rules/monsters/Roaming.h"
#include "gamecore/games/arena/scene/Entities.h"
#include "gamecore/goals/GoalScenes.h"
#include "gamecore/model/parts/MissionScene.h"

namespace gridfire::arena {
namespace {

/// The rules have these things as walls, but the terrain shows what they stand on.
void showFloorUnderSolids(Scene& scene, const State& state) {
    const auto show = [&](const auto& things) {
        for (const auto& thing : things) {
            if (const Tile& tile = state.tiles[thing.cell]; tile.ground == Ground::Wall) {
                scene.terrain[thing.cell] = surfaceSymbols[static_cast<std::size_t>(tile.surface)];
            }
        }
    };
    show(state.blocks);
    show(state.doors);
    show(state.devices.switches);
    show(state.devices.gates);
}

void showShifts(Scene& scene, const State& state) {
    const int since = state.tick - ticksSinceBeltBeat(state.tick);
    for (Entity& entity : scene.entities) {
        const Cell cell = entity.position.cell();
        const auto shift = std::ranges::lower_bound(state.shifts, cell, {}, &Shift::to);
        if (shift != state.shifts.end() && shift->to == cell && since >= 0 &&
            entity.id == entityIdOf(Family::Pickup, scene.terrain.indexOf(cell)) &&
            scene.terrain.contains(cell.next(opposite(shift->heading)))) {
            entity.leap = {centreOf(cell.next(opposite(shift->heading))), since, since + beltTicksPerCell,
                           Leap::Kind::Slide};
        }
    }
}

void addThings(Scene& scene, const State& state) {
    const auto isShown = [&](Cell cell) { return showsFixture(state.tiles[cell]); };
    const bool isExitOpen = state.plan->hasExit && isGoalMet(state);
    if (isExitOpen && state.terms().isMission()) {
        scene.parts.edit<part::WayOut>().isOpen = true;
    }
    for (const Fixture& fixture : state.plan->fixtures) {
        const bool isActive = fixture.kind == Fixture::Kind::Exit
                                  ? isExitOpen
                                  : std::ranges::count(state.parties, fixture.cell, &Party::checkpoint) > 0;
        if (auto entity = isShown(fixture.cell) ? fixtureEntity(fixture, isActive) : std::nullopt) {
            scene.entities.push_back(std::move(*entity));
        }
    }
    devices::addDeviceEntities(scene.entities, state.devices, objectIdOf, isShown);
    std::ranges::transform(state.doors, std::back_inserter(scene.entities), doorEntity);
    for (const Block& block : state.blocks) {
        scene.entities.push_back(blockEntity(block, state.tick));
    }
}

/// Marks the cells that a monster is about to spit at.
void addSpitWarnings(Scene& scene, const State& state) {
    std::set<Cell> cells;
    for (const Monster& monster : state.monsters) {
        for (int lane = -monster.radius; monster.doing == Monster::Doing::Aiming && lane <= monster.radius; ++lane) {
            for (int ahead = spitLength(state, monster, monster.facing, lane); ahead > 0; --ahead) {
                cells.insert(cellBefore(monster, monster.facing, ahead, lane));
            }
        }
    }
    for (const Cell cell : cells) {
        // The ring's warnings have the numbers of the cells.
        const int number = scene.terrain.size().area() + scene.terrain.indexOf(cell);
        scene.marks.push_back({entityIdOf(Family::Warning, number), "aim", "idle", centreOf(cell)});
    }
}

void addSigns(Scene& scene, const State& state) {
    for (const Player& player : state.livingPlayers()) {
        if (const Fixture* sign = state.plan->fixtureOn(player.cell()); sign != nullptr && !sign->text.empty()) {
            scene.parts.edit<part::Signs>().all.push_back({centreOf(sign->cell), player.seat, sign->text});
        }
    }
}

void addComebacks(Scene& scene, const State& state) {
    for (const Player& player : state.players) {
        if (player.isInPlay() && !player.isAlive()) {
            const Cell place = state.partyOf(player).checkpoint.value_or(player.start);
            scene.parts.edit<part::Comebacks>().all.push_back({centreOf(place), player.seat, player.returnsAt});
        }
    }
}

void addPartyStats(std::vector<Stat>& stats, const Party& party, const Terms& terms) {
    if (terms.bombLimit > 0) {
        stats.push_back({"bombsLeft", terms.bombLimit - party.bombsPut});
    }
    for (const KeyColour colour : allKeyColours) {
        if (party.keysOf(colour) > 0) {
            stats.push_back({std::string(nameOf(keyOf(colour))), party.keysOf(colour)});
        }
    }
}

void addStats(Scene& scene, const State& state) {
    const Terms& terms = state.terms();
    if (const int left = gemsLeft(state); left + state.gemsTaken > 0) {
        scene.stats.push_back({"gemsLeft", left});
    }
    if (terms.isMission()) {
        addPartyStats(scene.stats, state.parties.front(), terms);
    }
    if (terms.timeLimitTicks > 0) {
        scene.stats.push_back(goals::timeLeftAt(state.tick, terms.timeLimitTicks));
    }
    for (SeatState& seat : scene.seats) {
        const Player& player = *state.playerAt(seat.seat);
        if (terms.lives > 1 && !terms.isTimed()) {
            seat.stats.push_back({word::lives, player.lives});
        }
        if (!terms.isMission()) {
            addPartyStats(seat.stats, state.partyOf(player), terms);
        }
    }
}

part::MissionEnd endOf(const State& state) {
    const int par = state.terms().parTicks;
    const bool isAnybodyLeft = std::ranges::any_of(state.players, &Player::isInPlay);
    return {.ending = goals::endingOf(state.outcome, isAnybodyLeft),
            .isWithinPar = par == 0 || state.tick <= par,
            .hasEveryGem = gemsLeft(state) == 0,
            .bombsPut = state.parties.front().bombsPut};
}

} // namespace

void addExtras(Scene& scene, const State& state) {
    showFloorUnderSolids(scene, state);
    showShifts(scene, state);
    addThings(scene, state);
    addSpitWarnings(scene, state);
    addSigns(scene, state);
    addComebacks(scene, state);
    addStats(scene, state);
    if (state.terms().isMission() && state.outcome.isOver()) {
        scene.parts.edit<part::MissionEnd>() = endOf(state);
    }
}

} // namespace gridfire::arena
