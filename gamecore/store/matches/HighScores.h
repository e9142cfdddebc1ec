#pragma once

#include "gamecore/model/Game.h"

#include <QDate>

/// The best scores made on this computer: one table for each game and each keyword of its part::ScoreTables.
namespace gridfire {

inline constexpr int highScoresPerTable = 10;

struct HighScore {
    std::string game;
    std::string table;
    int points = 0;
    std::string name;
    std::string level;
    QDate date;

    bool operator==(const HighScore&) const = default;
};

/// Of all tables, the best first. Without a file there are none.
Result<std::vector<HighScore>> loadHighScores();

/// Keeps those that are good enough; of equal ones, the earlier ranks higher. A file that cannot be read is left alone.
Result<> addHighScores(const std::vector<HighScore>& scores);

/// None if the game keeps no scores.
std::span<const Keyword> scoreTablesOf(const GameInfo& game);
/// The game must keep scores.
const Keyword& scoreTableOf(const GameInfo& game, const Level& level);

} // namespace gridfire
