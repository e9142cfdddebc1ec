#include "gamecore/games/arena/Ring.h"

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/arena/Deaths.h"

namespace gridfire::arena {
namespace {

bool leadsToOpenGround(const State& state, Cell cell, Direction direction) {
    while (state.tileAt(cell).ground == Ground::Wall) {
        cell = cell.next(direction);
    }
    return state.tileAt(cell).ground < Ground::Wall;
}

/// A wall that parts nothing only thickens the border. Counting it as a ring would waste a countdown.
bool isPadding(const State& state, Cell cell) {
    const auto parts = [&](Direction direction) {
        return leadsToOpenGround(state, cell, direction) && leadsToOpenGround(state, cell, opposite(direction));
    };
    return state.tiles[cell].ground == Ground::Wall && !parts(Direction::North) && !parts(Direction::East);
}

void numberRings(State& state) {
    // One cell larger all round, so that the edge of the grid counts as outside.
    const Size padded{state.tiles.width() + 2, state.tiles.height() + 2};
    const auto onGrid = [](Cell cell) { return Cell{cell.x - 1, cell.y - 1}; };

    DistanceField border(padded);
    for (const Cell cell : cellsOf(padded)) {
        if (state.tileAt(onGrid(cell)).ground >= Ground::Rim) {
            border.addSource(cell);
        }
    }
    border.spread([&](Cell cell) { return isPadding(state, onGrid(cell)); });

    DistanceField depth(padded);
    for (const Cell cell : border.reached()) {
        depth.addSource(cell);
    }
    depth.spread([](Cell) { return true; });
    for (const Cell cell : state.tiles.cells()) {
        state.tiles[cell].ring = static_cast<std::uint8_t>(depth.stepsTo({cell.x + 1, cell.y + 1}));
    }
    state.ring.count = depth.stepsTo(depth.reached().back());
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
    killMonsters(state, [&](const Monster& monster) { return isWalledUp(monster.cell()); });
    for (Player& player : state.players) {
        if (player.isAlive() && isWalledUp(player.cell())) {
            kill(state, player, Fate::Shrink);
        }
    }
}

} // namespace

void setUpRing(State& state, int seconds) {
    if (seconds > 0) {
        numberRings(state);
        state.ring.countdownTicks = seconds * ticksPerSecond;
        state.ring.closesAt = state.ring.countdownTicks;
    }
}

void closeRingWhenDue(State& state) {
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
