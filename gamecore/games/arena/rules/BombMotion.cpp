#include "gamecore/games/arena/rules/BombMotion.h"

#include "gamecore/games/arena/rules/Things.h"
#include "gamecore/games/arena/rules/battle/Bumps.h"
#include "gamecore/games/arena/rules/battle/RestlessBombs.h"

namespace gridfire::arena {
namespace {

constexpr int leapTicks = 8;
constexpr int leapTicksPerCell = 3;
/// However far a mortar fires or a rider lobs, players must see the bomb land well before it explodes.
constexpr int longestShotTicks = 24;

void moveBomb(State& state, Bomb& bomb, Point to) {
    state.tiles[bomb.cell()].hasBomb = false;
    bomb.hasWarped = bomb.hasWarped && to.cell() == bomb.cell();
    bomb.position = to;
    bomb.firedAt = never;
    state.tiles[bomb.cell()].hasBomb = true;
}

/// A bomb stops on its way in the middle of each cell, where arrows, mortars, belts and warps take it over.
void slide(State& state, Bomb& bomb, int unitsPerTick) {
    const int past = bomb.position.pastCentre(bomb.heading);
    if (const Cell ahead = bomb.cell().next(bomb.heading); past >= 0 && !hasRoomForBomb(state, ahead)) {
        if (bomb.sliding && state.rules.bombs.slideStuns) {
            stunPlayersOn(state, ahead, bomb);
        }
        if (const Bump bump = bomb.sliding ? bumpAt(state, bomb, ahead) : Bump::Stop; bump != Bump::Pass) {
            bomb.position = centreOf(bomb.cell());
            bomb.sliding = false;
            applyBump(state, bomb, bump);
            return;
        }
    }
    bomb.turns = 0;
    const int units = past < 0 ? std::min(unitsPerTick, -past) : unitsPerTick;
    moveBomb(state, bomb, bomb.position.moved(bomb.heading, units));
}

/// A bomb follows a belt from the middle of one cell to the middle of the next.
void carryBomb(State& state, Bomb& bomb) {
    if (bomb.position.isCentred()) {
        const std::optional<Direction> way = beltOn(state.tiles[bomb.cell()].surface);
        if (!way || state.tick < landingTick(state, bomb)) {
            return;
        }
        bomb.heading = *way;
    }
    slide(state, bomb, beltUnitsPerTick);
}

void warpBomb(State& state, Bomb& bomb) {
    const std::optional<Cell> to = bomb.hasWarped ? std::nullopt : warpFrom(state, bomb.position);
    if (to && hasRoomForBomb(state, *to)) {
        noteWarp(state, bomb.cell(), *to);
        moveBomb(state, bomb, centreOf(*to));
        bomb.hasWarped = true;
    }
}

bool canSetOut(const State& state, const Bomb& bomb, Direction way) {
    const Cell ahead = bomb.cell().next(way);
    return hasRoomForBomb(state, ahead) || bumpAt(state, bomb, ahead) >= Bump::Push;
}

/// The kicker stands behind the bomb.
Seat kickerOf(const State& state, const Bomb& bomb, Direction way) {
    for (const Player& player : state.livingPlayers()) {
        if (player.canKick && player.facing == way && player.cell().next(way) == bomb.cell()) {
            return player.seat;
        }
    }
    return bomb.owner;
}

/// Sets kicked bombs going, and moves those that slide.
void slideBombs(State& state) {
    for (Bomb& bomb : state.bombs) {
        DirectionSet ways;
        for (const Direction kick : std::exchange(bomb.kicks, {})) {
            if (!bomb.sliding && canSetOut(state, bomb, kick)) {
                ways.insert(kick);
            }
        }
        if (!ways.empty()) {
            const Direction way = state.random.pick(ways);
            sendSliding(bomb, way, kickerOf(state, bomb, way));
        }
        const Point before = bomb.position;
        if (bomb.sliding) {
            slide(state, bomb, slideUnitsPerTick);
        } else if (state.hasExtras) {
            carryBomb(state, bomb);
        }
        if (state.hasExtras && bomb.position != before && bomb.position.isCentred()) {
            warpBomb(state, bomb);
        }
    }
}

/// With no free cell the bomb stays, and the mortar loads it again.
void fireMortar(State& state, Bomb& bomb) {
    DistanceField& occupied = state.scratch;
    occupied.clear();
    for (const Player& player : state.livingPlayers()) {
        occupied.addSource(player.cell());
    }
    for (const Monster& monster : state.monsters) {
        for (const Cell cell : monster.coveredCells()) {
            if (state.tiles.size().contains(cell)) {
                occupied.addSource(cell);
            }
        }
    }
    auto targets = state.tiles.cells() | std::views::filter([&](Cell cell) {
                       return state.tiles[cell].isWalkable() && !state.tiles[cell].hasFlame && !occupied.reaches(cell);
                   });
    bomb.firedAt = never;
    const int drawn = state.random.below(static_cast<int>(std::ranges::distance(targets)));
    if (!targets.empty()) {
        launchBomb(state, bomb, *std::ranges::next(targets.begin(), drawn));
    }
}

/// Arrows send on the bombs in their middle, and mortars catch and fire theirs.
void applyArrowsAndMortars(State& state) {
    for (Bomb& bomb : state.bombs) {
        if (!bomb.position.isCentred()) {
            continue;
        }
        const Surface surface = state.tiles[bomb.cell()].surface;
        if (const auto way = arrowOn(surface)) {
            // An arrow waits for a bomb to come down, or views could not show the flight.
            bomb.heading = *way;
            bomb.sliding = state.tick >= landingTick(state, bomb) && canSetOut(state, bomb, *way);
        } else if (surface == Surface::Mortar) {
            bomb.sliding = false;
            if (bomb.firedAt == never) {
                bomb.firedAt = state.tick + mortarTicks;
            } else if (state.tick >= bomb.firedAt) {
                fireMortar(state, bomb);
            }
        }
    }
}

/// The owner of a bomb that falls can put it again.
void dropBombsIntoPits(State& state) {
    std::erase_if(state.bombs, [&](const Bomb& bomb) {
        Tile& tile = state.tiles[bomb.cell()];
        if (tile.surface != Surface::Pit) {
            return false;
        }
        tile.hasBomb = false;
        state.happenings.push_back({Happening::Kind::BombFell, centreOf(bomb.cell()), bomb.owner});
        return true;
    });
}

} // namespace

bool hasRoomForBomb(const State& state, Cell cell) {
    return state.tiles[cell].isOpen() && !state.isOccupied(cell);
}

void addBomb(State& state, Cell cell, Seat owner, int range, int explodesAt) {
    state.tiles[cell].hasBomb = true;
    state.bombs.push_back({.id = state.nextId++,
                           .owner = owner,
                           .position = centreOf(cell),
                           .range = range,
                           .putAt = state.tick,
                           .explodesAt = explodesAt});
}

void sendSliding(Bomb& bomb, Direction way, Seat sender) {
    bomb.heading = way;
    bomb.sliding = true;
    bomb.turns = 0;
    bomb.position = centreOf(bomb.cell());
    bomb.sender = sender < kegOwner ? std::optional(sender) : bomb.sender;
}

void launchBomb(State& state, Bomb& bomb, Cell to) {
    bomb.thrownFrom = bomb.cell();
    bomb.thrownAt = state.tick;
    bomb.sliding = false;
    moveBomb(state, bomb, centreOf(to));
}

int landingTick(const State& state, const Bomb& bomb) {
    if (bomb.thrownAt == 0) {
        return 0;
    }
    const int ticks = leapTicks + (leapTicksPerCell * manhattanDistance(bomb.thrownFrom, bomb.cell()));
    const Tile& from = state.tiles[bomb.thrownFrom];
    const bool wasFired = from.surface == Surface::Mortar || from.ground >= Ground::Rim;
    return bomb.thrownAt + (wasFired ? std::min(ticks, longestShotTicks) : ticks);
}

void moveBombs(State& state) {
    if (state.hasSpecialFloors) {
        applyArrowsAndMortars(state);
    }
    slideBombs(state);
    if (state.hasSpecialFloors) {
        dropBombsIntoPits(state);
    }
}

} // namespace gridfire::arena
