#include "gamecore/games/arena/rules/Ring.h"

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/arena/rules/battle/BombKinds.h"
#include "gamecore/games/arena/rules/battle/WallChanges.h"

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

bool canBeStoodOn(const Tile& tile) {
    return tile.ground < Ground::Wall && givesFooting(tile.surface);
}

/// Counts the rings that leave enough cells to stand on.
int countRoomyRings(const PaddedGrid<Tile>& tiles, int ringCount) {
    std::vector<int> cellsIn(ringCount + 1);
    for (const Cell cell : tiles.cells()) {
        cellsIn[tiles[cell].ring] += canBeStoodOn(tiles[cell]) ? 1 : 0;
    }
    int count = ringCount;
    for (int left = 0; count > 0 && left < lastCellCount; --count) {
        left += cellsIn[count];
    }
    return count;
}

/// Sorts cells by their rings, and within each clockwise around the middle of the level.
void sortAsSpiral(std::vector<Cell>& cells, const PaddedGrid<Tile>& tiles, Random& random) {
    const int quarterTurns = random.below(4);
    const auto offsetOf = [&](Cell cell) {
        Cell offset{(2 * cell.x) + 1 - tiles.size().width, (2 * cell.y) + 1 - tiles.size().height};
        for (int turn = 0; turn < quarterTurns; ++turn) {
            offset = {-offset.y, offset.x};
        }
        return offset == Cell() ? Cell{0, -1} : offset;
    };
    const auto isInSecondHalf = [](Cell offset) { return offset.x < 0 || (offset.x == 0 && offset.y > 0); };
    std::ranges::stable_sort(cells, [&](Cell one, Cell other) {
        const Cell a = offsetOf(one);
        const Cell b = offsetOf(other);
        return std::tuple(tiles[one].ring, isInSecondHalf(a), a.y * b.x) <
               std::tuple(tiles[other].ring, isInSecondHalf(b), a.x * b.y);
    });
}

/// Lists the cells that fall one by one, from this tick on. The last ones come in random order, or everybody would know
/// where to wait, and be crushed there together.
std::vector<WallChange> planFalls(const State& state, RingShape shape, int tick, Random random) {
    constexpr int spiralTicks = 20;
    constexpr int shuffledTicks = 30;
    constexpr int longestTicks = 60 * ticksPerSecond;
    std::vector<Cell> cells;
    std::ranges::copy_if(state.tiles.cells(), std::back_inserter(cells), [&](Cell cell) {
        return std::cmp_greater(state.tiles[cell].ring, state.ring.wholeCount) && canBeStoodOn(state.tiles[cell]);
    });
    const int count = static_cast<int>(cells.size());
    const int firstLast = std::max(count - lastCellCount, 0);
    const bool isSpiral = shape == RingShape::Spiral;
    if (isSpiral) {
        sortAsSpiral(cells, state.tiles, random);
    }
    const int firstShuffled = isSpiral ? firstLast : 0;
    random.shuffle(std::span(cells).subspan(firstShuffled));
    const int gap = std::clamp(longestTicks / std::max(count, 1), 1, isSpiral ? spiralTicks : shuffledTicks);
    std::vector<WallChange> falls;
    for (int index = 0; index < count; ++index) {
        const int warning = index < firstShuffled ? ringWarningTicks : lastCellWarningTicks;
        falls.push_back({WallChange::Kind::RingFalls, cells[index], std::max(tick - warning, 0), tick});
        tick += index + 1 < firstLast ? gap : lastCellWarningTicks;
    }
    // A block may have made floor of a pit, or a bomb of a wall, and the ring must leave no place to stand.
    const bool opensWalls = canOpenWalls(state.rules.bombs);
    for (const Cell cell : state.tiles.cells()) {
        if (const Tile& tile = state.tiles[cell];
            (std::cmp_greater(tile.ring, state.ring.wholeCount) && tile.surface == Surface::Pit) ||
            (opensWalls && tile.ground == Ground::Wall)) {
            falls.push_back({WallChange::Kind::RingFalls, cell, std::max(tick - lastCellWarningTicks, 0), tick});
        }
    }
    return falls;
}

} // namespace

std::vector<WallChange> setUpRing(State& state, int seconds, RingShape shape, Random random) {
    if (seconds == 0) {
        return {};
    }
    Ring& ring = state.ring;
    ring.count = numberRings(state.tiles);
    // The players of a mission are no rivals, so nothing is gained by taking them one at a time.
    ring.wholeCount = state.terms().isMission() ? ring.count : countRoomyRings(state.tiles, ring.count);
    ring.wholeCount = shape == RingShape::Spiral ? 0 : ring.wholeCount;
    ring.countdownTicks = seconds * ticksPerSecond;
    ring.closesAt = ring.wholeCount > 0 || ring.count == 0 ? ring.countdownTicks : never;
    int tick = 0;
    for (int closing = 0, countdown = ring.countdownTicks; closing <= ring.wholeCount; ++closing) {
        tick += std::exchange(countdown, countdownAfter(countdown));
    }
    return planFalls(state, shape, tick, random);
}

void closeRingIfDue(State& state) {
    Ring& ring = state.ring;
    if (state.tick < ring.closesAt) {
        return;
    }
    for (const Cell cell : state.tiles.cells()) {
        if (isInNextRing(state, state.tiles[cell])) {
            wallUp(state, cell);
        }
    }
    crushWhatIsWalledUp(state);
    ring.closed = std::min(ring.closed + 1, ring.count);
    ring.countdownTicks = countdownAfter(ring.countdownTicks);
    const bool isAnotherWhole = ring.closed < ring.count && ring.closed != ring.wholeCount;
    ring.closesAt = isAnotherWhole ? state.tick + ring.countdownTicks : never;
}

} // namespace gridfire::arena
