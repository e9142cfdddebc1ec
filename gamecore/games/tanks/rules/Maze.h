#pragma once

#include "gamecore/base/PathFinder.h"
#include "gamecore/devices/Devices.h"
#include "gamecore/games/tanks/rules/Rules.h"
#include "gamecore/model/Level.h"

namespace gridfire::tanks {

/// What stands in a cell. From Water on, it stops a tank, and from Core on, everything.
enum class Block : std::uint8_t { None, Mine, Water, Nest, Armour, Core, Breakable, Switch, Barrier, Wall };

constexpr bool isSolid(Block block) {
    return block >= Block::Water;
}

/// A fuel can, a mine, an exit or a checkpoint.
struct Fixture {
    int id = 0;
    Cell cell;
};

/// A pickup, a gem or a key. It is hidden while a breakable wall stands on its cell.
struct Prize {
    int id = 0;
    Cell cell;
    Item item{};
    /// Only a key has one.
    goals::KeyColour colour{};
    /// When it was dropped or uncovered, or else 0.
    int since = 0;
};

struct Door {
    int id = 0;
    Cell cell;
    goals::KeyColour colour{};
};

struct Sign {
    int id = 0;
    Cell cell;
    std::string text;
};

/// The last shell of a burst that a switch is taking.
struct Burst {
    Cell cell;
    int tick = 0;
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
    bool isFloor(Cell cell) const { return terrain.valueOr(cell, symbol::wall) == symbol::floor; }
    bool isWall(Cell cell) const { return at(cell) == Block::Wall; }
    bool isCovered(Cell cell) const { return isBreakable(terrain[cell]); }
    /// What a player's tank meets there.
    Block footingAt(Cell cell) const { return at(cell) == Block::Water && hasPontoons ? Block::None : at(cell); }

    /// For enemies. They can pass through their own armour, but do so only if the way round is very long.
    int tollOf(Cell cell, Species species = Species::Chaser) const {
        constexpr int armourToll = 60 * PathFinder::straightCost;
        const Block block = at(cell);
        if (block == Block::None || block == Block::Nest || (block == Block::Water && species == Species::Skimmer)) {
            return 0;
        }
        return block == Block::Armour ? armourToll : PathFinder::closed;
    }
    int tollOf(Cell from, Heading way, Species species = Species::Chaser) const;

    /// An enemy's path to the nearest of the goals.
    bool findPath(PathFinder& finder, Cell from, std::span<const Cell> goals, Species species = Species::Chaser) const;

    /// What something that flies a short step runs into. It cannot slip between two walls that meet at a corner.
    Block struck(Point from, Point to) const;

    /// Whether nothing from `cover` on lies between two points.
    bool hasLine(Point from, Point to, Block cover = Block::Core) const;

    /// How far a mine moves a tank in a tick.
    Offset pullOf(const Fixture& mine, Point tank) const;

    /// Brings `blocks` up to date with all else.
    void placeBlocks();

    int& keysOf(goals::KeyColour colour) { return keys[static_cast<std::size_t>(colour)]; }
    int keysOf(goals::KeyColour colour) const { return keys[static_cast<std::size_t>(colour)]; }

    Grid<char> terrain;
    std::vector<Base> bases;
    std::vector<Fixture> cans;
    std::vector<Fixture> mines;
    std::vector<Prize> prizes;
    std::vector<Door> doors;
    std::vector<Fixture> exits;
    std::vector<Fixture> checkpoints;
    std::vector<Sign> signs;
    devices::Devices devices;
    std::vector<Burst> bursts;
    /// The party has these for as long as it is in this maze.
    std::array<int, goals::allKeyColours.size()> keys{};
    bool hasPontoons = false;
    int lastId = 0;
    Grid<Block> blocks;
    /// It rises whenever a way opens or shuts that no shell could open, and is not saved.
    int layout = 0;

private:
    void add(const LevelObject& object);
};

/// Whether an object is on terrain that it may stand on or lie under.
bool isWellPlaced(const Level& level, const LevelObject& object);

struct Start {
    int seat = 1;
    Cell cell;
};

/// In the order of their seats.
std::vector<Start> startsOf(const Level& level);
/// In a mission, those without a start of their own share the first.
Cell startOfSeat(const std::vector<Start>& starts, Seat seat);

/// From a level's options, or the generator's settings.
Challenge challengeOf(const Properties& options, std::string_view versionKey = word::version);

/// The cells that monster sets may take: floor without an object.
std::vector<Cell> freeCellsOf(const Level& level);

} // namespace gridfire::tanks
