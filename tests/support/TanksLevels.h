#pragma once

#include "gamecore/model/Game.h"

namespace gridfire::test {

const Game& tanksGame();

/// A Tanks level as a picture, with terrain as in files, and a digit for the start of that seat.
/// - A capital is what begins with it: `base`, `fuel`, `mine`, `drone`, `gunner`, `chaser`, `heavy`, `skimmer`, `exit`,
///   `key` or `nest`.
/// - A small letter is a pickup: `missiles`, `ricochet`, `shield`, `life`, `pontoons`, or `w` for the spread.
/// - `*` is a gem, `|` a door and `@` a checkpoint. `=` is a plate, `!` a switch and `/` a gate, all on channel 1.
Level tanksLevel(const std::vector<std::string>& rows, Properties options = {});

/// A small playable Tanks level of random shape, with every kind of thing in it.
Level randomTanksLevel(Random& random);
/// The same with a goal, and with monster sets that are wired.
Level randomTanksMission(Random& random);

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
