#pragma once

#include "gamecore/games/arena/Vocabulary.h"
#include "gamecore/games/arena/rules/Rules.h"

namespace gridfire::arena {

/// What a player keeps until the round ends, unless a fall scatters it.
struct Gear {
    int bombCount = firstBombCount;
    int range = firstRangeCells;
    int obstacleCount = 0;
    bool hasDetonator = false;
    bool hasSkates = false;
    bool canKick = false;
    bool canThrow = false;
    bool canPunch = false;
    bool hasPierce = false;
    bool hasLine = false;
    bool hasBouncy = false;
    Item gadget = Item::None;
    /// How many of each item the player has picked up, if the level scatters items.
    std::array<std::uint8_t, namesOf<Item>.size()> found{};
};

} // namespace gridfire::arena
