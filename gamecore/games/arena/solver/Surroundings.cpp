#include "gamecore/games/arena/solver/Surroundings.h"

#include "gamecore/games/arena/rules/BombMotion.h"
#include "gamecore/games/arena/rules/Walking.h"
#include "gamecore/games/arena/rules/battle/WallChanges.h"

namespace gridfire::arena::solver {
namespace {

Cell restingPlaceOf(const State& state, const Bomb& bomb) {
    Cell cell = bomb.cell();
    while (bomb.sliding && state.tiles[cell.next(bomb.heading)].isOpen()) {
        cell = cell.next(bomb.heading);
    }
    return cell;
}

bool isLitKeg(const Bomb& bomb) {
    return bomb.owner == kegOwner && bomb.explodesAt != never;
}

bool isWarning(const Monster& monster) {
    using enum Monster::Doing;
    return monster.doing == Aiming || monster.doing == WindingUp || monster.doing == Charging;
}

bool isRoused(const Monster& monster) {
    return monster.speed == 0 && (isWarning(monster) || monster.doing == Monster::Doing::Resting);
}

bool doesSomething(const State& state, const Fixture& fixture) {
    using enum Fixture::Kind;
    return fixture.kind == Exit || fixture.kind == Plate || fixture.kind == Warp ||
           (fixture.kind == Checkpoint && state.terms().lives > 1 && state.parties.front().checkpoint != fixture.cell);
}

} // namespace

bool isFireAbout(const State& state) {
    return std::ranges::any_of(
               state.bombs, [](const Bomb& bomb) { return bomb.owner < kegOwner || bomb.sliding || isLitKeg(bomb); }) ||
           std::ranges::any_of(state.flames, [](const Flame& flame) { return !flame.harms.empty(); }) ||
           std::ranges::any_of(state.monsters, isRoused) || (!state.flames.empty() && !hasRoamers(state));
}

bool hasRoamers(const State& state) {
    return std::ranges::any_of(state.monsters,
                               [](const Monster& monster) {
                                   return monster.speed > 0 || monster.can(Ability::Summons) ||
                                          monster.can(Ability::PutsBombs);
                               }) ||
           std::ranges::any_of(state.devices.nests, &devices::Nest::isOn);
}

const WallChange* nextTimedWall(const State& state) {
    const std::span<const WallChange> toCome =
        state.hasTwists ? wallChangesToCome(state) : std::span<const WallChange>();
    const auto next = std::ranges::find_if(
        toCome, [](const WallChange& change) { return change.kind != WallChange::Kind::RingFalls; });
    return next != toCome.end() ? &*next : nullptr;
}

bool isSkidding(const State& state, const Player& player) {
    return !state.isIceSteerable && player.isAlive() && isOnIceAndMoving(state, player) &&
           (isCarriedOn(state, player) || player.position.pastCentre(player.facing) < 0);
}

void markThreats(const State& state, DistanceField& threats) {
    threats.clear();
    const auto threaten = [&](Cell cell) { threats.addSource(cell); };
    for (const Flame& flame : state.flames) {
        threaten(flame.cell);
    }
    for (const Bomb& bomb : state.bombs) {
        if (bomb.owner != kegOwner || isLitKeg(bomb)) {
            const Cell cell = restingPlaceOf(state, bomb);
            threaten(cell);
            forCellsInBlast(state, cell, bomb.range, threaten, bomb.pierces);
        }
    }
    for (const Monster& monster : state.monsters) {
        if (isWarning(monster) || monster.doing == Monster::Doing::Resting) {
            forCellsInSight(state, monster, monster.facing, threaten);
        }
    }
    // The list grows as kegs are found in the fire.
    for (std::size_t index = 0; index < threats.reached().size(); ++index) {
        if (const Cell cell = threats.reached()[index]; state.tiles[cell].hasBomb) {
            forCellsInBlast(state, cell, std::ranges::find(state.bombs, cell, &Bomb::cell)->range, threaten);
        }
    }
    for (const Monster& monster : state.monsters) {
        for (const Direction way : liesInWait(monster) ? everyDirection : DirectionSet()) {
            forCellsInSight(state, monster, way, threaten);
        }
    }
}

bool isUneventful(const State& state, const Player& player, Cell cell) {
    const Tile& tile = state.tiles[cell];
    if (!canEnter(state, player, cell) || tile.hasFlame || tile.surface >= Surface::Cracked ||
        (tile.surface == Surface::Ice && !state.isIceSteerable)) {
        return false;
    }
    const Fixture* fixture = state.plan->fixtureOn(cell);
    return tile.ground != Ground::Floor ||
           (tile.item == Item::None && (fixture == nullptr || !doesSomething(state, *fixture)));
}

void findWalks(const State& state, const Player& player, DistanceField& walks, int maxSteps) {
    // A monster that is further off will have moved on by the time that the player comes.
    constexpr int nearSteps = 4;
    constexpr std::size_t mostAvoided = 16;
    std::array<const Monster*, mostAvoided> near{};
    std::size_t count = 0;
    for (const Monster& monster : state.monsters) {
        if (count < near.size() &&
            (monster.speed == 0 || manhattanDistance(monster.cell(), player.cell()) <= nearSteps + monster.radius)) {
            near[count++] = &monster;
        }
    }
    walks.clear();
    walks.addSource(player.cell());
    walks.spread(
        [&](Cell cell) {
            return isUneventful(state, player, cell) &&
                   std::ranges::none_of(std::span(near).first(count),
                                        [cell](const Monster* monster) { return monster->covers(cell); });
        },
        maxSteps);
}

Cell roomOf(const State& state, const Player& player, DistanceField& walks) {
    const Cell here = player.cell();
    if (!isUneventful(state, player, here) || state.plan->has(here, Fixture::Kind::Gate)) {
        return here;
    }
    findWalks(state, player, walks);
    return std::ranges::min(walks.reached());
}

void traceWalk(const DistanceField& walks, Cell to, std::vector<Direction>& steps) {
    steps.clear();
    for (Direction way = Direction::North; walks.stepsTo(to) > 0; to = to.next(opposite(way))) {
        while (walks.stepsTo(to.next(opposite(way))) != walks.stepsTo(to) - 1) {
            way = clockwise(way);
        }
        steps.push_back(way);
    }
    std::ranges::reverse(steps);
}

} // namespace gridfire::arena::solver
