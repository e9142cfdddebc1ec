#pragma once

#include "gamecore/model/Game.h"

namespace gridfire::test {

/// Rounds that exercise a part of a game's rules. Changing one changes that game's hash in RulesVersionTest.cpp.
struct Scenario {
    /// The level, or with a mode the levels that it deals from.
    std::vector<Level> levels;
    int seatCount = 1;
    /// Each round has its number as its seed.
    int rounds = 1;
    int maxSteps = 0;
    /// How often the scripted players hold the primary key.
    int firePercent = 0;
    std::string mode;
};

/// Their levels are drawn for this purpose, so that editing a built-in level or a generator changes none of them.
std::vector<Scenario> scenariosOf(std::string_view gameId);

} // namespace gridfire::test
