#pragma once

#include "gamecore/base/PathFinder.h"
#include "gamecore/games/tanks/rules/Rules.h"
#include "gamecore/model/Level.h"

namespace gridfire::tanks {

/// What stands in a cell. From Armour on, it stops a tank.
enum class Block : std::uint8_t { None, Mine, Armour, Core, Wall };

constexpr bool isSolid(Block block) {
    return block >= Block::Armour;
}

/// A fuel can or a mine.
struct Fixture {
    int id = 0;
    Cell cell;
};

struct Base {
    /// Where a wall, another object or another base's plate is.
    static constexpr int noPlate = -1;

    int id = 0;
    Cell cell;
    /// The hits that the plate on each side can still take.
    std::array<int, headingCount> plates{};
    int healsAt = 0;
    int hatchesAt = 0;
    /// Its place in the order in which it makes enemies.
    int turn = 0;

    int& plate(Heading side) { return plates[static_cast<std::size_t>(side)]; }
    int plate(Heading side) const { return plates[static_cast<std::size_t>(side)]; }
};

/// The terrain, and all that stands still on it.
struct Maze {
    /// The level may be unfinished: what is not on the floor is left out. Ids are counted on from `idBefore`.
    explicit Maze(const Level& level, int idBefore = 0);

    /// Off the grid, all is wall.
    Block at(Cell cell) const { return blocks.valueOr(cell, Block::Wall); }
    Block at(Point point) const { return point.x < 0 || point.y < 0 ? Block::Wall : at(point.cell()); }
    bool isFloor(Cell cell) const { return at(cell) != Block::Wall; }

    /// For enemies. They can pass through their own armour, but do so only if the way round is very long.
    int tollOf(Cell cell) const {
        constexpr int armourToll = 60 * PathFinder::straightCost;
        const Block block = at(cell);
        if (block == Block::Armour) {
            return armourToll;
        }
        return block == Block::None ? 0 : PathFinder::closed;
    }
    int tollOf(Cell from, Heading way) const;

    /// A chaser's path to the nearest of the goals.
    bool findPath(PathFinder& finder, Cell from, std::span<const Cell> goals) const;

    /// What something that flies a short step runs into. It cannot slip between two walls that meet at a corner.
    Block struck(Point from, Point to) const;

    /// Whether nothing from `cover` on lies between two points.
    bool hasLine(Point from, Point to, Block cover = Block::Core) const;

    /// How far a mine moves a tank in a tick.
    Offset pullOf(const Fixture& mine, Point tank) const;

    /// Brings `blocks` up to date with all else.
    void placeBlocks();

    Grid<char> terrain;
    std::vector<Base> bases;
    std::vector<Fixture> cans;
    std::vector<Fixture> mines;
    int lastId = 0;
    Grid<Block> blocks;
};

struct Start {
    int seat = 1;
    Cell cell;
};

/// In the order of their seats.
std::vector<Start> startsOf(const Level& level);

/// From a level's options, or the generator's settings.
Challenge challengeOf(const Properties& options, std::string_view versionKey = word::version);

/// The cells that monster sets may take: floor without an object.
std::vector<Cell> freeCellsOf(const Level& level);

} // namespace gridfire::tanks
