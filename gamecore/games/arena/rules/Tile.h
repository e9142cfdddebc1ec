#pragma once

#include "gamecore/games/arena/rules/Rules.h"
#include "gamecore/games/arena/rules/Surface.h"

namespace gridfire::arena {

using DirectionSet = EnumSet<Direction>;

inline constexpr DirectionSet everyDirection{Direction::North, Direction::East, Direction::South, Direction::West};

/// The cell of a player or a bomb. The rules ask this more often than anything else, and division is quicker without
/// the sign that no position has.
constexpr Cell cellUnder(Point position) {
    return {static_cast<int>(static_cast<unsigned>(position.x) / unitsPerCell),
            static_cast<int>(static_cast<unsigned>(position.y) / unitsPerCell)};
}

/// A tick that never comes.
inline constexpr int never = 1 << 30;

/// The owners of kegs and of the monsters' fire, which come after the seats that can be played.
inline constexpr Seat kegOwner = seatAt(maxSeats);
inline constexpr Seat monsterOwner = seatAt(maxSeats + 1);

/// Saves hold these numbers: append only.
enum class Ground : std::uint8_t {
    Floor,
    Box,
    /// Also a door, a block, a switch or a shut gate.
    Wall,
    /// A wall that not even ghosts and phasers enter.
    Rim,
    Outside
};

struct Tile {
    Ground ground = Ground::Outside;
    /// With hasFlame and flameIndex, this indexes State's lists by cell, so that monsters need not search them.
    bool hasBomb = false;
    bool hasFlame = false;
    Surface surface = Surface::Plain;
    /// Which closing of the ring takes this cell; 0 for what only borders the level.
    std::uint8_t ring = 0;
    /// It is hidden if the ground is a box, and otherwise lies there.
    Item item = Item::None;
    std::uint16_t flameIndex = 0;

    /// Nothing stands here, though it may be a pit or water.
    bool isFree() const { return ground == Ground::Floor && !hasBomb; }
    /// Nothing here stops a player or a bomb, though it may be a pit.
    bool isOpen() const { return isFree() && surface != Surface::Water; }
    bool isWalkable() const { return isFree() && givesFooting(surface); }
    bool isSolid() const { return ground == Ground::Box || ground == Ground::Wall; }
};

/// Whether the cell is floor that one can stand on, though a bomb may lie there.
inline bool hasFooting(const Tile& tile) {
    return tile.ground == Ground::Floor && givesFooting(tile.surface);
}

} // namespace gridfire::arena
