#pragma once

#include "gamecore/games/tanks/design/Generator.h"
#include "gamecore/model/parts/HouseRules.h"
#include "gamecore/model/parts/MadeUpLevels.h"
#include "gamecore/model/parts/ScoreTables.h"

/// What a match's set-up can change of a level, and what that means for its scores.
namespace gridfire::tanks {

part::HouseRules houseRules();
part::MadeUpLevels madeUpLevels();
part::ScoreTables scoreTables();

/// The level's version and difficulty, unless the house rules have others.
Challenge challengeOf(const Level& level, const Properties& houseRules);
/// Returns nothing if the level itself is to be played.
std::optional<MazePlan> randomMazeOf(const Level& level, const Properties& houseRules);
/// The seed decides its theme too.
Level makeRandomMaze(MazePlan plan, Seed seed);

} // namespace gridfire::tanks
