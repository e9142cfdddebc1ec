#pragma once

#include "gamecore/store/matches/HighScores.h"

/// How high scores are arranged and worded for a page.
namespace gridfire {

/// The keys of the facts that are kept with the scores of any game.
namespace scoreFact {
inline constexpr const char* won = "won";
inline constexpr const char* seconds = "seconds";
inline constexpr const char* players = "players";
inline constexpr const char* seed = "seed";
} // namespace scoreFact

/// One table, with its scores.
struct ScoreList {
    ScoreTable table;
    /// The best first. There is at least one.
    std::vector<HighScore> scores;
    QDate lastDate;
};

/// Returns the tables of one game. Those that have the latest scores come first.
std::vector<ScoreList> scoreListsOf(const std::vector<HighScore>& all, const GameInfo& game);

/// The name of the level, or what its matches are called.
Phrase titleOf(const ScoreTable& table, const GameInfo& game);
/// Says what sets a table apart from the others with its title, such as "Difficulty: 5".
std::vector<Phrase> conditionsOf(const ScoreList& list, std::span<const ScoreList> all, const GameInfo& game);
/// Such as "Cleared in 2:10", "2 players" and "Seed 4711".
std::vector<Phrase> detailsOf(const HighScore& score, const GameInfo& game);

} // namespace gridfire
