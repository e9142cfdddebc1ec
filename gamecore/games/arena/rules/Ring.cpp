#include "gamecore/games/arena/rules/Ring.h"

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/arena/rules/Deaths.h"
#include "gamecore/games/arena/rules/monsters/Wounds.h"

namespace gridfire::arena {
namespace {

/// Moves to ring 0 every tile that `joins`, and that touches a cell which `isBorder` or a tile which was moved.
template <typename Joins, typename IsBorder>
void widenBorder(PaddedGrid<Tile>& tiles, Joins joins, IsBorder isBorder) {
    std::vector<Cell> moved;
    const auto tryToMove = [&](Cell cell) {
        if (tiles[cell].ring != 0 && joins(cell)) {
            tiles[cell].ring = 0;
            moved.push_back(cell);
        }
    };
    for (const Cell cell : tiles.cells()) {
        if (std::ranges::any_of(allDirections, [&](Direction way) { return isBorder(cell.next(way)); })) {
            tryToMove(cell);
        }
    }
    while (!moved.empty()) {
        const Cell cell = moved.back();
        moved.pop_back();
        for (const Direction way : allDirections) {
            tryToMove(cell.next(way));
        }
    }
}

/// Pits that open onto the outside give the level its shape, as the outside does.
void excludeOuterPits(PaddedGrid<Tile>& tiles) {
    widenBorder(
        tiles, [&](Cell cell) { return tiles[cell].surface == Surface::Pit; },
        [&](Cell cell) { return tiles[cell].ground == Ground::Outside; });
}

/// A wall that parts nothing only thickens the border. Counting it as a ring would waste a countdown.
void excludeOuterWalls(PaddedGrid<Tile>& tiles) {
    const auto isWall = [&](Cell cell) { return tiles[cell].ground == Ground::Wall; };
    const auto leadsInside = [&](Cell cell, Direction way) {
        while (isWall(cell)) {
            cell = cell.next(way);
        }
        return tiles[cell].ring != 0;
    };
    const auto partsNothing = [&](Cell cell) {
        const auto parts = [&](Direction way) { return leadsInside(cell, way) && leadsInside(cell, opposite(way)); };
        return isWall(cell) && !parts(Direction::North) && !parts(Direction::East);
    };
    widenBorder(tiles, partsNothing, [&](Cell cell) { return tiles[cell].ring == 0; });
}

/// Sets the ring of each tile to its steps from the border, and returns the most.
int measureDepths(PaddedGrid<Tile>& tiles) {
    DistanceField depths(tiles.size());
    for (const Cell cell : tiles.cells()) {
        const auto leadsToBorder = [&](Direction way) { return tiles[cell.next(way)].ring == 0; };
        if (tiles[cell].ring != 0 && std::ranges::any_of(allDirections, leadsToBorder)) {
            depths.addSource(cell);
        }
    }
    depths.spread([&](Cell cell) { return tiles[cell].ring != 0; });
    for (const Cell cell : depths.reached()) {
        tiles[cell].ring = static_cast<std::uint8_t>(depths.stepsTo(cell) + 1);
    }
    return depths.reached().empty() ? 0 : tiles[depths.reached().back()].ring;
}

/// A ring of pits with nowhere to stand closes with the next ring, or with the last. Returns how many rings are left.
int joinRingsOfPits(PaddedGrid<Tile>& tiles, int deepest) {
    struct Content {
        bool hasPit = false;
        bool hasFooting = false;
        int number = 0;
    };
    std::vector<Content> rings(deepest + 1);
    for (const Cell cell : tiles.cells()) {
        const Tile& tile = tiles[cell];
        Content& ring = rings[tile.ring];
        ring.hasPit = ring.hasPit || tile.surface == Surface::Pit;
        ring.hasFooting = ring.hasFooting || (tile.ground < Ground::Wall && tile.surface != Surface::Pit);
    }
    int count = 0;
    for (Content& ring : std::span(rings).subspan(1)) {
        ring.number = count + 1;
        count += ring.hasFooting || !ring.hasPit ? 1 : 0;
    }
    for (const Cell cell : tiles.cells()) {
        tiles[cell].ring = static_cast<std::uint8_t>(std::min(rings[tiles[cell].ring].number, count));
    }
    return count;
}

/// Gives each tile its ring, by its distance from the level's border. Returns how many rings there are.
int numberRings(PaddedGrid<Tile>& tiles) {
    for (const Cell cell : tiles.cells()) {
        tiles[cell].ring = tiles[cell].ground < Ground::Rim ? 1 : 0;
    }
    excludeOuterPits(tiles);
    excludeOuterWalls(tiles);
    return joinRingsOfPits(tiles, measureDepths(tiles));
}

void wallUpRing(State& state) {
    for (const Cell cell : state.tiles.cells()) {
        Tile& tile = state.tiles[cell];
        if (!isInNextRing(state, tile)) {
            continue;
        }
        if (tile.ground != Ground::Wall) {
            state.happenings.push_back({Happening::Kind::WallFell, centreOf(cell)});
        }
        tile = {.ground = Ground::Rim, .ring = tile.ring};
    }
    const auto isWalledUp = [&](Cell cell) { return state.tiles[cell].ground == Ground::Rim; };
    std::erase_if(state.bombs, [&](const Bomb& bomb) { return isWalledUp(bomb.cell()); });
    std::erase_if(state.rays, [&](const Ray& ray) { return isWalledUp(ray.cell); });
    std::erase_if(state.flames, [&](const Flame& flame) { return isWalledUp(flame.cell); });
    std::erase_if(state.obstacles, [&](const Obstacle& obstacle) { return isWalledUp(obstacle.cell); });
    state.indexFlames();
    std::erase_if(state.blocks, [&](const Block& block) { return isWalledUp(block.cell); });
    std::erase_if(state.doors, [&](const Door& door) { return isWalledUp(door.cell); });
    crushMonsters(state);
    for (Player& player : state.players) {
        if (player.isAlive() && isWalledUp(player.cell())) {
            kill(state, player, Fate::Shrink);
        }
    }
}

} // namespace

void setUpRing(State& state, int seconds) {
    if (seconds > 0) {
        state.ring.count = numberRings(state.tiles);
        state.ring.countdownTicks = seconds * ticksPerSecond;
        state.ring.closesAt = state.ring.countdownTicks;
    }
}

void closeRingIfDue(State& state) {
    Ring& ring = state.ring;
    if (state.tick < ring.closesAt) {
        return;
    }
    wallUpRing(state);
    ring.closed = std::min(ring.closed + 1, ring.count);
    ring.countdownTicks = countdownAfter(ring.countdownTicks);
    ring.closesAt = ring.closed < ring.count ? state.tick + ring.countdownTicks : never;
}

} // namespace gridfire::arena
