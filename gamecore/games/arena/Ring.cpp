#include "gamecore/games/arena/Ring.h"

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/arena/Deaths.h"

namespace gridfire::arena {
namespace {

/// What a cell is to the ring.
enum class Part : std::uint8_t { Open, Pit, Wall, Border };

/// The level with one more cell all round, so that the edge of the grid counts as outside.
Grid<Part> partsOf(const State& state) {
    Grid<Part> parts({state.tiles.width() + 2, state.tiles.height() + 2}, Part::Border);
    DistanceField abyss(state.hasSpecialFloors ? parts.size() : Size{});
    for (const Cell cell : parts.cells()) {
        const Tile tile = state.tileAt({cell.x - 1, cell.y - 1});
        if (tile.ground < Ground::Rim) {
            parts[cell] =
                tile.ground == Ground::Wall ? Part::Wall : (tile.surface == Surface::Pit ? Part::Pit : Part::Open);
        } else if (tile.ground == Ground::Outside && state.hasSpecialFloors) {
            abyss.addSource(cell);
        }
    }
    // Pits that open onto the outside give the level its shape, as the outside does.
    abyss.spread([&](Cell cell) { return parts[cell] == Part::Pit; });
    for (const Cell cell : abyss.reached()) {
        parts[cell] = Part::Border;
    }
    return parts;
}

/// A wall that parts nothing only thickens the border. Counting it as a ring would waste a countdown.
bool isPadding(const Grid<Part>& parts, Cell wall) {
    const auto leadsInside = [&](Direction direction) {
        Cell cell = wall;
        while (parts[cell] == Part::Wall) {
            cell = cell.next(direction);
        }
        return parts[cell] != Part::Border;
    };
    const auto divides = [&](Direction direction) {
        return leadsInside(direction) && leadsInside(opposite(direction));
    };
    return parts[wall] == Part::Wall && !divides(Direction::North) && !divides(Direction::East);
}

/// A ring of pits with nowhere to stand closes with the next ring, or with the last.
void joinRingsOfPits(State& state) {
    struct Content {
        bool hasPit = false;
        bool hasFooting = false;
        int number = 0;
    };
    std::vector<Content> rings(state.ring.count + 1);
    for (const Tile& tile : state.tiles.values()) {
        Content& ring = rings[tile.ring];
        ring.hasPit = ring.hasPit || tile.surface == Surface::Pit;
        ring.hasFooting = ring.hasFooting || (tile.ground < Ground::Wall && tile.surface != Surface::Pit);
    }
    int count = 0;
    for (Content& ring : std::span(rings).subspan(1)) {
        ring.number = count + 1;
        count += ring.hasFooting || !ring.hasPit ? 1 : 0;
    }
    for (Tile& tile : state.tiles.values()) {
        tile.ring = static_cast<std::uint8_t>(std::min(rings[tile.ring].number, count));
    }
    state.ring.count = count;
}

void numberRings(State& state) {
    const Grid<Part> parts = partsOf(state);
    DistanceField border(parts.size());
    for (const Cell cell : parts.cells()) {
        if (parts[cell] == Part::Border) {
            border.addSource(cell);
        }
    }
    border.spread([&](Cell cell) { return isPadding(parts, cell); });

    DistanceField depth(parts.size());
    for (const Cell cell : border.reached()) {
        depth.addSource(cell);
    }
    depth.spread([](Cell) { return true; });
    for (const Cell cell : state.tiles.cells()) {
        state.tiles[cell].ring = static_cast<std::uint8_t>(depth.stepsTo({cell.x + 1, cell.y + 1}));
    }
    state.ring.count = depth.stepsTo(depth.reached().back());
    if (state.hasSpecialFloors) {
        joinRingsOfPits(state);
    }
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
