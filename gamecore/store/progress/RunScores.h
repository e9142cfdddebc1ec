#pragma once

#include "gamecore/match/Feed.h"
#include "gamecore/store/progress/Profiles.h"

#include <QDate>

/// The high scores of runs. A party has one score, which is kept for each of its players at this computer.
namespace gridfire {

struct RunScore {
    int points = 0;
    std::vector<std::string> names;
    QDate date;
    /// These two are as in part::Chronicle. They come from a file, so the game may know none of their ids.
    std::vector<std::string> party;
    Stat stage;
    Seed seed = 0;
    int seconds = 0;
    bool isWon = false;
};

/// Returns the best runs of this mode on this computer, the best first.
Result<std::vector<RunScore>> bestRuns(const GameInfo& game, const std::string& mode);

/// Keeps the score of the run that is over. Returns its place among the best runs, from 1, if it has one.
Result<std::optional<int>> keepRunScore(const Feed& feed, const std::vector<ProfileId>& players);

} // namespace gridfire
