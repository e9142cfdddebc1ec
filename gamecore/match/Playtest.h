#pragma once

#include "gamecore/model/Game.h"

namespace gridfire {

struct PlaytestSetup {
    /// One bot for each, in seats 1, 2 and so on.
    std::vector<Skill> skills;
    int rounds = 1;
    Seed seed = 0;
    /// Has no bearing on the result.
    int threads = 1;
};

struct PlaytestResult {
    struct SeatResult {
        int wins = 0;
        /// By the ids of GameInfo::fates.
        std::map<std::string, int> deaths;

        bool operator==(const SeatResult&) const = default;
    };

    int rounds = 0;
    long long ticks = 0;
    /// Rounds that ended level, or were still running after ten minutes.
    int draws = 0;
    std::vector<SeatResult> seats;

    bool operator==(const PlaytestResult&) const = default;
};

/// Has bots play whole rounds.
Result<PlaytestResult> playtest(const Game& game, const Level& level, const PlaytestSetup& setup);

} // namespace gridfire
