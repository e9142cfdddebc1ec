#pragma once

#include "gamecore/match/Feed.h"
#include "gamecore/model/Catalog.h"
#include "gamecore/store/progress/Profiles.h"

#include <QDate>

/// The best scores made on this computer. Only scores that were made under the same conditions share a table.
namespace gridfire {

/// So many are kept of each player in each table.
inline constexpr int highScoresPerTable = 10;

struct ScoreTable {
    std::string game;
    /// The id of the match's format if that changes how rounds are played, and else empty.
    std::string mode;
    /// It is empty if the round was dealt or made up, and so was on none of the library's levels.
    std::string level;
    /// Tells the versions of a level apart. Scores from format 1 have none.
    std::string digest;
    /// The house rules that made a difference.
    Properties conditions;
    int rulesVersion = 1;

    /// A level keeps its table when it gets another name.
    bool isSameAs(const ScoreTable& other) const;
    bool operator==(const ScoreTable&) const = default;
};

struct HighScore {
    ScoreTable table;
    int points = 0;
    /// What the player was called then.
    std::string name;
    /// It is not set for somebody who played without a profile, or whose profile has been deleted.
    std::optional<ProfileId> profile;
    QDate date;
    /// Numbers and words about the round, for a line of details.
    Properties facts;

    bool operator==(const HighScore&) const = default;
};

/// Of all tables, the best first. Without a file there are none.
Result<std::vector<HighScore>> loadHighScores();

// Each of these three leaves a file that cannot be read alone.

/// Keeps those that are good enough. Of equal ones, the earlier ranks higher.
Result<> addHighScores(const std::vector<HighScore>& scores);
/// Removes one player's scores of one game.
Result<> forgetHighScores(ProfileId profile, const std::string& game);
/// The scores stay in their tables under their names, but pass to no later profile that gets this id.
Result<> disownHighScores(ProfileId profile);

bool keepsScores(const GameInfo& game);
ScoreTable scoreTableOf(const Level& level, const MatchRules& rules, const Catalog& catalog);
/// Returns the scores of the people at this computer in the round that has just ended.
std::vector<HighScore> scoresOfRound(const Feed& feed, const Catalog& catalog);

} // namespace gridfire
