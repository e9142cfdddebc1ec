#pragma once

#include "gamecore/games/squads/rules/Rules.h"
#include "gamecore/model/Level.h"

/// What a level's objects mean.
namespace gridfire::squads {

struct Start {
    int slot = 1;
    int team = 1;
    Cell cell;

    auto operator<=>(const Start&) const = default;
};

/// In the order in which seats take them: the first of each team, then the second of each, and so on.
std::vector<Start> startsOf(const Level& level);

/// What a spawn point makes, and when. It is part of the level, so every player may know it.
struct SpawnTable {
    std::array<int, itemCount> weights{};
    Interval seconds;

    int weightOf(Item item) const { return weights[static_cast<std::size_t>(item)]; }
    int totalWeight() const;
    /// Of the largest bomb that it makes; 0 if it makes none.
    int maxRadius() const;
    bool operator==(const SpawnTable&) const = default;
};

SpawnTable tableOf(const LevelObject& spawn);

} // namespace gridfire::squads
