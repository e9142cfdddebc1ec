#pragma once

#include "gamecore/match/playtest/Playtest.h"

namespace gridfire::cli {

void printPlaytestJson(const PlaytestResult& result, const PlaytestSetup& setup, const GameInfo& game);

/// Prints the wins and deaths of each seat and, if the rounds had teams, a mode or house rules, who got whom. Of runs,
/// it prints how each hero fared, and where and to what they were lost.
void printPlaytestTables(const PlaytestResult& result, const PlaytestSetup& setup, const GameInfo& game);

} // namespace gridfire::cli
