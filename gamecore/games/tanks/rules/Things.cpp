#include "gamecore/games/tanks/rules/Round.h"

namespace gridfire::tanks {
namespace {

/// What falls out of walls and bases. Pontoons and lives are only for designers to place.
constexpr std::array dropsOfWalls{Item::Missiles, Item::Missiles, Item::Spread, Item::Ricochet, Item::Shield};
constexpr std::array dropsOfBases{Item::Missiles, Item::Spread, Item::Ricochet};

/// Drops have a chance of their own, so that they change nothing of what the enemies do.
Random chanceAt(const State& state, Cell cell) {
    return Random(Random(state.random.state()).next() + static_cast<Seed>(state.maze.terrain.indexOf(cell)));
}

void drop(State& state, Cell cell, Random& chance, std::span<const Item> items) {
    const Item item = items[chance.below(static_cast<int>(items.size()))];
    state.maze.prizes.push_back({.id = state.newId(), .cell = cell, .item = item, .since = state.tick});
}

void take(State& state, Tank& tank, const Prize& prize) {
    Happening::Kind happening = Happening::Kind::Pickup;
    switch (prize.item) {
    case Item::Missiles:
        tank.missiles = std::min(tank.missiles + missilesInPickup, maxMissiles);
        break;
    case Item::Spread:
    case Item::Ricochet:
        tank.gun = prize.item == Item::Spread ? Gun::Spread : Gun::Ricochet;
        tank.gunUntil = state.tick + specialGunTicks;
        break;
    case Item::Shield:
        tank.safeUntil = std::max(tank.safeUntil, state.tick + shieldTicks);
        break;
    case Item::Life:
        tank.lives = std::min(tank.lives + 1, goals::maxLives);
        break;
    case Item::Pontoons:
        state.maze.hasPontoons = true;
        ++state.maze.layout;
        break;
    case Item::Gem:
        state.award(tank.seat, gemWorthInEnemies);
        happening = Happening::Kind::Gem;
        break;
    case Item::Key:
        ++state.maze.keysOf(prize.colour);
        ++state.maze.layout;
        happening = Happening::Kind::Key;
        break;
    }
    state.note(happening, centreOf(prize.cell), numberOf(tank.seat));
}

void takePrizes(State& state, Tank& tank) {
    const auto isTaken = [&](const Prize& prize) {
        return (centreOf(prize.cell) - tank.position).reach() < canReach && !state.maze.isCovered(prize.cell) &&
               (prize.since == 0 || state.tick >= prize.since + settlingTicks);
    };
    for (const Prize& prize : state.maze.prizes) {
        if (isTaken(prize)) {
            take(state, tank, prize);
        }
    }
    std::erase_if(state.maze.prizes, isTaken);
}

/// `way` is along one axis.
void unlockDoorAhead(State& state, const Tank& tank, Offset way) {
    Maze& maze = state.maze;
    const Cell ahead = (tank.position + (way * (tankHalfWidth + tankPace.straight))).cell();
    const auto door = std::ranges::find(maze.doors, ahead, &Door::cell);
    if (door != maze.doors.end() && maze.keysOf(door->colour) > 0) {
        --maze.keysOf(door->colour);
        maze.doors.erase(door);
        maze.placeBlocks();
        ++maze.layout;
        state.note(Happening::Kind::Unlock, centreOf(ahead));
    }
}

} // namespace

void touchThings(State& state, Tank& tank) {
    takePrizes(state, tank);
    if (tank.steering) {
        unlockDoorAhead(state, tank, {deltaX(*tank.steering), 0});
        unlockDoorAhead(state, tank, {0, deltaY(*tank.steering)});
    }
    if (const Cell cell = tank.position.cell(); std::ranges::count(state.maze.checkpoints, cell, &Fixture::cell) > 0) {
        for (Tank& each : state.tanks) {
            each.start = cell;
        }
    }
}

void breakWall(State& state, Cell cell, bool isWhole) {
    Maze& maze = state.maze;
    if (maze.terrain[cell] == symbol::breakable && !isWhole) {
        maze.terrain[cell] = symbol::battered;
        return;
    }
    maze.terrain[cell] = symbol::floor;
    maze.blocks[cell] = Block::None;
    state.note(Happening::Kind::Rubble, centreOf(cell));
    Random chance = chanceAt(state, cell);
    if (const auto hidden = std::ranges::find(maze.prizes, cell, &Prize::cell); hidden != maze.prizes.end()) {
        hidden->since = state.tick;
    } else if (chance.chance(state.dropPercent, 100) && std::ranges::count(maze.exits, cell, &Fixture::cell) == 0) {
        drop(state, cell, chance, dropsOfWalls);
    }
}

void dropFromBase(State& state, Cell core) {
    if (state.dropPercent > 0) {
        Random chance = chanceAt(state, core);
        drop(state, core, chance, dropsOfBases);
    }
}

} // namespace gridfire::tanks
