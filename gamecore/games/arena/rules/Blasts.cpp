#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/games/arena/rules/Things.h"

namespace gridfire::arena {
namespace {

Flame& ignite(State& state, Cell cell, Seat owner, DirectionSet headings) {
    Tile& tile = state.tiles[cell];
    if (!tile.hasFlame) {
        tile.hasFlame = true;
        tile.flameIndex = static_cast<std::uint16_t>(state.flames.size());
        state.flames.push_back({.cell = cell});
    }
    if (tile.ground == Ground::Floor && !isTreasure(tile.item)) {
        tile.item = Item::None;
    }
    Flame& flame = state.flames[tile.flameIndex];
    flame.litAt = state.tick;
    flame.owners.insert(owner);
    if (owner != monsterOwner) {
        flame.harms = flame.harms | headings;
    }
    return flame;
}

/// Returns whether the ray goes on.
bool advance(State& state, Ray& ray) {
    const Cell next = ray.cell.next(ray.heading);
    const Tile& ahead = state.tiles[next];
    // A second blast must not make a box burn for longer.
    if (ahead.ground > Ground::Box || (ahead.ground == Ground::Box && ahead.hasFlame)) {
        if (state.hasExtras && ahead.ground == Ground::Wall) {
            state.devices.strike(next);
        }
        return false;
    }
    if (const Tile& behind = state.tiles[ray.cell]; behind.hasFlame) {
        state.flames[behind.flameIndex].links.insert(ray.heading);
    }
    ignite(state, next, ray.owner, {ray.heading}).links.insert(opposite(ray.heading));
    ray.cell = next;
    ray.movesAt = state.tick + blastTicksPerCell;
    return ahead.ground == Ground::Floor && --ray.cellsLeft > 0;
}

void explode(State& state, const Bomb& bomb) {
    state.tiles[bomb.cell()].hasBomb = false;
    ignite(state, bomb.cell(), bomb.owner, everyDirection).isCore = true;
    for (const Direction direction : allDirections) {
        state.rays.push_back({bomb.owner, bomb.cell(), direction, bomb.range, state.tick + blastTicksPerCell});
    }
}

void clearBox(State& state, Cell cell) {
    state.tiles[cell].ground = Ground::Floor;
    std::erase_if(state.obstacles, [cell](const Obstacle& obstacle) { return obstacle.cell == cell; });
    state.note(Happening::Kind::BoxBurnt, cell);
    uncoverKeg(state, cell);
}

} // namespace

void burnOut(State& state) {
    const auto removed = std::erase_if(state.flames, [&](const Flame& flame) {
        if (state.tick < flame.litAt + burnTicks) {
            return false;
        }
        state.tiles[flame.cell].hasFlame = false;
        if (state.tiles[flame.cell].ground == Ground::Box) {
            clearBox(state, flame.cell);
        }
        return true;
    });
    if (removed > 0) {
        state.indexFlames();
    }
}

void spreadBlasts(State& state) {
    for (Ray& ray : state.rays) {
        if (state.tick >= ray.movesAt && !advance(state, ray)) {
            ray.cellsLeft = 0;
        }
    }
    std::erase_if(state.rays, [](const Ray& ray) { return ray.cellsLeft == 0; });
}

void explodeBombs(State& state) {
    std::erase_if(state.bombs, [&](const Bomb& bomb) {
        if (state.tick < bomb.explodesAt && !state.tiles[bomb.cell()].hasFlame) {
            return false;
        }
        explode(state, bomb);
        return true;
    });
}

} // namespace gridfire::arena
