#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/games/expedition/rules/rooms/Room.h"

namespace gridfire::expedition {

/// One room's place in a floor.
struct Chamber {
    // In place of a room of the deck: a small bare room, a large one, and the camp of the floor's setting.
    static constexpr int plain = -1;
    static constexpr int hall = -2;
    static constexpr int camp = -3;

    Cell at;
    Role role = Role::Fight;
    Doors doors;
    /// Its place in the deck, or one of the three above.
    int level = plain;
    /// It never swaps the axes.
    Flip flip;
    /// The run has had this room before, so it gets the floor's own enemies, or another challenge.
    bool isRepeat = false;
    bool hasRocks = false;
    /// Its fight leaves a key.
    bool hasKey = false;
    /// No room lies beyond one that is locked.
    bool isLocked = false;
    bool isVisited = false;
    bool isCleared = false;
};

/// The party begins in the first.
using FloorPlan = std::vector<Chamber>;

inline constexpr int maxChambers = 24;

/// `floor` counts from 0. It follows from its arguments alone, however the floors before it were played.
FloorPlan planFloor(std::span<const Level> deck, RunMode mode, int floor, Seed seed);

/// The chamber behind that wall, whether or not a door leads there.
std::optional<int> chamberBeyond(const FloorPlan& plan, int chamber, Direction wall);

/// How many doors lie between each chamber and this one.
std::array<int, maxChambers> stepsFrom(const FloorPlan& plan, int chamber);

} // namespace gridfire::expedition
