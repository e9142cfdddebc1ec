#pragma once

#include "gamecore/games/expedition/rules/Rules.h"

/// How hard a run is, by its depth from 0 and the size of its party. docs/performance.md has what bots make of it.
namespace gridfire::expedition {

/// Returns the percentage of the table's damage that creatures do.
constexpr int damagePercentAt(int depth) {
    return 100 + (45 * depth);
}

/// Returns the percentage of the table's health that creatures have.
constexpr int healthPercentAt(int depth) {
    return 100 + (70 * depth) + (10 * depth * depth);
}

/// Returns the percentage of that health which enemies have against so many heroes.
constexpr int healthPercentAgainst(int heroes, bool isBoss) {
    constexpr std::array ofEnemies{100, 140, 180, 220};
    constexpr std::array ofBosses{100, 180, 260, 340};
    return (isBoss ? ofBosses : ofEnemies)[std::clamp(heroes, 1, maxSeats) - 1];
}

/// Returns the worth of the enemies that join those of a room's author.
constexpr int reinforcementsAt(int depth, int heroes) {
    // Each friend is worth more than the last: they stun for one another, and raise one another.
    constexpr std::array quarters{0, 4, 10, 18};
    return (7 * depth) + ((5 + (3 * depth)) * quarters[std::clamp(heroes, 1, maxSeats) - 1] / 4);
}

} // namespace gridfire::expedition
