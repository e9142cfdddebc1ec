#pragma once

#include "gamecore/match/playtest/RunTallies.h"
#include "gamecore/model/Game.h"

/// What a playtest of whole runs has found, in words that the command line and the editor share.
namespace gridfire {

/// Says how many runs were won, lost and stuck, and how long a won one takes.
std::vector<Phrase> describeRuns(const RunTallies& runs);

/// Says where and to what runs were lost, what came of the tested room, and which runs got stuck.
std::vector<Phrase> describeSetbacks(const RunTallies& runs, const GameInfo& game);

/// Returns the heroes that have played, in the game's order.
std::vector<std::pair<const Keyword*, RunTallies::Hero>> heroesOf(const RunTallies& runs, const GameInfo& game);

/// It is rounded to the nearest.
int percentOf(int part, int whole);

} // namespace gridfire
