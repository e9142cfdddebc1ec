#include "gamecore/games/tanks/rules/Maze.h"

namespace gridfire::tanks {

Maze::Maze(const Level& level, int idBefore) : terrain(level.terrain), lastId(idBefore), blocks(terrain.size()) {
    Grid<char> room = terrain;
    for (const LevelObject& object : level.objects) {
        if (terrain.valueOr(object.at, symbol::wall) == symbol::wall || speciesNamed(object.kind)) {
            continue;
        }
        room[object.at] = symbol::wall;
        if (object.kind == word::base) {
            bases.push_back({++lastId, object.at});
        } else if (object.kind != word::start) {
            (object.kind == word::fuel ? cans : mines).push_back({++lastId, object.at});
        }
    }
    for (Base& base : bases) {
        for (const Heading side : allHeadings) {
            const Cell cell = neighbour(base.cell, side);
            const bool fits = room.contains(cell) && std::exchange(room[cell], symbol::wall) != symbol::wall;
            base.plate(side) = fits ? fullArmour : Base::noPlate;
        }
    }
    placeBlocks();
}

void Maze::placeBlocks() {
    std::ranges::transform(terrain.values(), blocks.values().begin(),
                           [](char each) { return each == symbol::wall ? Block::Wall : Block::None; });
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
}

int Maze::tollOf(Cell from, Heading way) const {
    const Cell to = neighbour(from, way);
    return isDiagonal(way) ? std::max({tollOf(to), tollOf({from.x, to.y}), tollOf({to.x, from.y})}) : tollOf(to);
}

bool Maze::findPath(PathFinder& finder, Cell from, std::span<const Cell> goals) const {
    return finder.search(from, goals, [this](Cell cell) { return tollOf(cell); });
}

Block Maze::struck(Point from, Point to) const {
    const bool isPinched = at(Point{from.x, to.y}) == Block::Wall && at(Point{to.x, from.y}) == Block::Wall;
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
                         [&](Cell cell) { return room[cell] != symbol::wall; });
    return cells;
}

} // namespace gridfire::tanks
