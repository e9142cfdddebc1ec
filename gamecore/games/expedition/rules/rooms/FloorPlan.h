#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/games/expedition/rules/rooms/Room.h"

namespace gridfire::expedition {

/// One room's place in a floor.
struct Chamber {
    static constexpr int plain = -1;

    Cell at;
    Role role = Role::Fight;
    Doors doors;
    /// Its place in the deck; `plain` for a camp, or if the deck has no room of its role.
    int level = plain;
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

} // namespace gridfire::expedition
