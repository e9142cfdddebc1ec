#pragma once

#include "gamecore/games/expedition/rules/Rules.h"

/// How hard a run is, by its depth from 0 and the size of its party. docs/performance.md has what bots make of it.
namespace gridfire::expedition {

/// Returns the percentage of the table's damage that creatures do.
constexpr int damagePercentAt(int depth) {
    return 100 + (55 * depth);
}

/// Returns the percentage of the table's health that enemies have.
constexpr int healthPercentAt(int depth) {
    return 100 + (120 * depth) + (20 * depth * depth);
}

/// What a party faces. Each friend is worth more than the last, since they stun for one another, and raise one another.
struct Odds {
    /// These percentages apply on top of those of the depth.
    int enemyHealth = 100;
    int bossHealth = 100;
    int damage = 100;
    /// The worth of the enemies that join those of a room's author, and how much more that is on each deeper floor.
    int reinforcements = 0;
    int reinforcementsPerDepth = 0;
};

constexpr Odds oddsAgainst(int heroes) {
    constexpr auto odds = std::to_array<Odds>(
        {{100, 120, 112, 0, 13}, {175, 250, 156, 8, 17}, {245, 375, 166, 15, 20}, {325, 510, 212, 22, 22}});
    return odds[std::clamp(heroes, 1, maxSeats) - 1];
}

} // namespace gridfire::expedition
