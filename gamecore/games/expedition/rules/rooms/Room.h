#pragma once

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/expedition/rules/Rules.h"
#include "gamecore/model/Level.h"

namespace gridfire::expedition {

using Doors = EnumSet<Direction>;
inline constexpr Doors allDoors{Direction::North, Direction::East, Direction::South, Direction::West};

/// What gets about, and so what stops it.
enum class Gait : std::uint8_t {
    Walking,
    /// On foot, breaking the barrels in the way.
    Breaking,
    /// As bats and shots do: over pits and fences.
    Flying
};

Role roleOf(const Level& level);

constexpr bool isHazard(char terrain) {
    return terrain == symbol::brambles || terrain == symbol::quicksand || terrain == symbol::ice ||
           terrain == symbol::spikes || terrain == symbol::vent;
}

/// The part of a set's zone that is in the room. It is empty, at the room's corner, if there is none.
gridfire::Area zoneOf(const MonsterSet& set, Size size);

/// The middle cell of that outer wall.
Cell doorCell(Size size, Direction wall);

/// The cell inside it.
inline Cell doorstep(Size size, Direction wall) {
    return doorCell(size, wall).next(opposite(wall));
}

/// The ground that is being fought on.
struct Room {
    /// With floor where there are doors.
    Grid<char> terrain;
    Doors doors;
    bool isShut = false;

    Size size() const { return terrain.size(); }
    std::optional<Direction> doorAt(Cell cell) const;
    /// Whatever is beyond the room is wall, and so is a door or a gate that is shut.
    char at(Cell cell) const;
    char at(Point point) const { return point.x < 0 || point.y < 0 ? symbol::wall : at(point.cell()); }
    bool admits(Cell cell, Gait gait) const;
    /// Whether somebody can be there.
    bool hasFooting(Point point, Gait gait = Gait::Walking) const;

    /// As far as the way is free, along each axis by itself, so that it slides along a wall.
    Point slide(Point from, Offset way, Gait gait = Gait::Walking) const;
    /// The same, and it slips round the corner of a gap that it has nearly met.
    Point walk(Point from, Heading heading, Pace pace) const;

    /// How far a shot gets, up to `max`.
    int clearance(Point from, Side side, int max) const;

    /// Fills both, which are at least as large as the room, from that wall's doorstep: with what can be walked to, and
    /// flown to, once every barrel that can be walked to is broken, and every gate is open.
    void explore(Direction wall, DistanceField& ground, DistanceField& air) const;
};

} // namespace gridfire::expedition
