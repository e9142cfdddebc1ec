#pragma once

#include "gamecore/match/playtest/Playtest.h"

namespace gridfire {

/// Says which deaths to count. What is left empty matches all.
struct DeathFilter {
    /// The number of a start, as the level gives it.
    std::optional<int> start;
    /// The id of one of GameInfo::fates.
    std::string fate;
};

/// One death, in a round that can be played again.
struct RecordedDeath {
    /// Rounds count from 1.
    int round = 1;
    Death death;

    auto operator<=>(const RecordedDeath&) const = default;
};

/// A playtest that is over, with all that it takes to look into its deaths and to play its rounds again.
struct PlaytestRun {
    const Game* game = nullptr;
    Level level;
    PlaytestSetup setup;
    PlaytestResult result;

    int startNumberOf(Seat seat) const;
    /// Maps the number of each start to its wins. Seats whose starts share a number are a team, and count once.
    std::map<int, int> winsByStart() const;
    std::map<Cell, int> deathsByCell(const DeathFilter& filter = {}) const;
    /// Returns some of the deaths on this cell, from the earliest round on. There is one if anybody died there.
    std::vector<RecordedDeath> deathsAt(Cell cell, const DeathFilter& filter = {}) const;
};

/// How often something happened in so many rounds.
struct Frequency {
    int count = 0;
    int rounds = 0;
};

/// Whether the two differ by more than three standard errors, which chance does about one time in 370. The bar is high
/// because a level has many cells, and each is another chance to be misled.
bool differsBeyondChance(Frequency one, Frequency other);

/// Returns how many more died on each cell in `now` than would have in as many rounds of `before`, for the cells where
/// that is beyond chance. It is empty if the levels differ in size, since their cells are then not the same ones.
std::map<Cell, int> changeInDeaths(const PlaytestRun& before, const PlaytestRun& now, const DeathFilter& filter = {});

} // namespace gridfire
