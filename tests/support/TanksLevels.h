#pragma once

#include "gamecore/model/Game.h"

namespace gridfire::test {

const Game& tanksGame();

/// A Tanks level as a picture: `#` and `.`, a digit for the start of that seat, and the capital that `base`, `fuel`,
/// `mine`, `drone`, `gunner` or `chaser` begins with.
Level tanksLevel(const std::vector<std::string>& rows, Properties options = {});

/// A small playable Tanks level of random shape, with every kind of thing in it.
Level randomTanksLevel(Random& random);

/// From the generator, at the usual size.
Level generatedMaze(Seed seed, Properties settings = {});

struct BotRuns {
    int wins = 0;
    /// Still running after ten minutes.
    int unfinished = 0;
    int livesLost = 0;
    int ticks = 0;
};

/// One bot alone in each of so many generated mazes.
BotRuns runTanksBot(Skill skill, int mazes, const Properties& settings);

} // namespace gridfire::test
