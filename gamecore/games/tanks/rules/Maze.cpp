#include "gamecore/games/tanks/rules/Maze.h"

namespace gridfire::tanks {
namespace {

Block blockOf(char terrain) {
    switch (terrain) {
    case symbol::wall:
        return Block::Wall;
    case symbol::water:
        return Block::Water;
    default:
        return isBreakable(terrain) ? Block::Breakable : Block::None;
    }
}

int numberOfSpecies(std::string_view kind) {
    return static_cast<int>(speciesNamed(kind).value_or(Species::Drone));
}

} // namespace

bool isWellPlaced(const Level& level, const LevelObject& object) {
    constexpr auto hidden =
        std::to_array<std::string_view>({word::pickup, goals::word::gem, goals::word::key, goals::word::exit});
    const char terrain = level.terrain.valueOr(object.at, symbol::wall);
    return terrain == symbol::floor || (isBreakable(terrain) && std::ranges::count(hidden, object.kind) > 0) ||
           (terrain == symbol::water && object.kind == nameOf(Species::Skimmer));
}

void Maze::add(const LevelObject& object) {
    const auto text = [&](const char* key) { return propertyOr<std::string>(object.properties, key, {}); };
    if (object.kind == word::base) {
        bases.push_back({++lastId, object.at});
    } else if (object.kind == word::fuel || object.kind == word::mine) {
        (object.kind == word::fuel ? cans : mines).push_back({++lastId, object.at});
    } else if (object.kind == goals::word::exit || object.kind == goals::word::checkpoint) {
        (object.kind == goals::word::exit ? exits : checkpoints).push_back({++lastId, object.at});
    } else if (object.kind == word::pickup) {
        prizes.push_back({++lastId, object.at, pickupNamed(text(word::item))});
    } else if (object.kind == goals::word::gem) {
        prizes.push_back({++lastId, object.at, Item::Gem});
    } else if (object.kind == goals::word::key) {
        prizes.push_back({++lastId, object.at, Item::Key, goals::keyColourNamed(text(goals::word::colour))});
    } else if (object.kind == goals::word::door) {
        doors.push_back({++lastId, object.at, goals::keyColourNamed(text(goals::word::colour))});
    } else if (object.kind == goals::word::sign) {
        signs.push_back({++lastId, object.at, text(goals::word::text)});
    }
}

Maze::Maze(const Level& level, int idBefore)
    : terrain(level.terrain), devices(devices::Devices::of(level, numberOfSpecies)), lastId(idBefore),
      blocks(terrain.size()) {
    Grid<char> room = terrain;
    for (const LevelObject& object : level.objects) {
        if (isWellPlaced(level, object) && !speciesNamed(object.kind)) {
            room[object.at] = symbol::wall;
            add(object);
        }
    }
    for (Base& base : bases) {
        for (const Heading side : allHeadings) {
            const Cell cell = neighbour(base.cell, side);
            const bool fits = room.contains(cell) && std::exchange(room[cell], symbol::wall) == symbol::floor;
            base.plate(side) = fits ? fullArmour : Base::noPlate;
        }
    }
    placeBlocks();
}

void Maze::placeBlocks() {
    std::ranges::transform(terrain.values(), blocks.values().begin(), blockOf);
    for (const Fixture& mine : mines) {
        blocks[mine.cell] = Block::Mine;
    }
    for (const Base& base : bases) {
        blocks[base.cell] = Block::Core;
        for (const Heading side : allHeadings) {
            if (base.plate(side) > 0) {
                blocks[neighbour(base.cell, side)] = Block::Armour;
            }
        }
    }
    const auto put = [this](Cell cell, Block block) { blocks[cell] = std::max(blocks[cell], block); };
    for (const Door& door : doors) {
        put(door.cell, Block::Barrier);
    }
    for (const devices::Gate& gate : devices.gates) {
        put(gate.cell, gate.isOn ? Block::None : Block::Barrier);
    }
    for (const devices::Switch& each : devices.switches) {
        put(each.cell, Block::Switch);
    }
    for (const devices::Nest& nest : devices.nests) {
        put(nest.cell, nest.isDestroyed ? Block::None : Block::Nest);
    }
}

int Maze::tollOf(Cell from, Heading way, Species species) const {
    const Cell to = neighbour(from, way);
    const auto toll = [&](Cell cell) { return tollOf(cell, species); };
    return isDiagonal(way) ? std::max({toll(to), toll({from.x, to.y}), toll({to.x, from.y})}) : toll(to);
}

bool Maze::findPath(PathFinder& finder, Cell from, std::span<const Cell> goals, Species species) const {
    return finder.search(from, goals, [&](Cell cell) { return tollOf(cell, species); });
}

Block Maze::struck(Point from, Point to) const {
    const bool changesBoth = from.cell().x != to.cell().x && from.cell().y != to.cell().y;
    const bool isPinched =
        changesBoth && at(Point{from.x, to.y}) > Block::Core && at(Point{to.x, from.y}) > Block::Core;
    return isPinched ? Block::Wall : at(to);
}

bool Maze::hasLine(Point from, Point to, Block cover) const {
    constexpr int stride = unitsPerCell / 5;
    const Offset whole = to - from;
    const int steps = (whole.reach() / stride) + 1;
    Point last = from;
    for (int step = 1; step <= steps; ++step) {
        const Point next = from + Offset{whole.x * step / steps, whole.y * step / steps};
        if (struck(last, next) >= cover) {
            return false;
        }
        last = next;
    }
    return true;
}

Offset Maze::pullOf(const Fixture& mine, Point tank) const {
    constexpr int minPull = 2;
    const Offset way = centreOf(mine.cell) - tank;
    if (way.length() >= pullRange || !hasLine(tank, centreOf(mine.cell))) {
        return {};
    }
    return way.withLength(maxPull - ((maxPull - minPull + 1) * way.length() / pullRange));
}

std::vector<Start> startsOf(const Level& level) {
    std::vector<Start> starts;
    for (const LevelObject& object : level.objects) {
        if (object.kind == word::start) {
            starts.push_back({propertyOr(object.properties, word::seat, 1), object.at});
        }
    }
    std::ranges::sort(starts, {}, [](const Start& start) { return std::pair(start.seat, start.cell); });
    return starts;
}

Cell startOfSeat(const std::vector<Start>& starts, Seat seat) {
    return starts.at(indexOf(seat) < std::ssize(starts) ? indexOf(seat) : 0).cell;
}

Challenge challengeOf(const Properties& options, std::string_view versionKey) {
    Challenge challenge{.difficulty = std::clamp(propertyOr(options, word::difficulty, 1), 1, maxDifficulty)};
    for (const Version version : allVersions) {
        if (propertyOr<std::string>(options, versionKey, {}) == nameOf(version)) {
            challenge.version = version;
        }
    }
    return challenge;
}

std::vector<Cell> freeCellsOf(const Level& level) {
    Grid<char> room = level.terrain;
    for (const LevelObject& object : level.objects) {
        if (room.contains(object.at)) {
            room[object.at] = symbol::wall;
        }
    }
    std::vector<Cell> cells;
    std::ranges::copy_if(room.cells(), std::back_inserter(cells),
                         [&](Cell cell) { return room[cell] == symbol::floor; });
    return cells;
}

} // namespace gridfire::tanks
