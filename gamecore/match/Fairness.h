#pragma once

#include "gamecore/match/Playtest.h"

namespace gridfire {

enum class Fairness : std::uint8_t {
    /// There is one start, and nothing to compare.
    Alone,
    TooFewWins,
    Fair,
    /// Chance would give wins this uneven between one time in twenty and one in two hundred.
    Doubtful,
    Unfair
};

/// By Pearson's chi-squared test on the wins of the starts. It means something only if the bots were alike, or rotated.
Fairness fairnessOf(const PlaytestResult& played);

/// The number that the level gives a seat's start, which need not be the seat's.
int startNumberOf(const PlaytestResult& result, std::size_t seatIndex, const Level& level, const Schema& schema);

/// The verdict in a few sentences.
Phrase describeFairness(const PlaytestResult& played, const Level& level, const Schema& schema);

} // namespace gridfire
