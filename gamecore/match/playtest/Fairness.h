#pragma once

#include "gamecore/match/playtest/Playtest.h"

namespace gridfire {

/// An edge matters if one start wins this many times as often as another.
inline constexpr double edgeThatMatters = 1.25;

enum class Fairness : std::uint8_t {
    /// There is one start, and nothing to compare.
    Alone,
    TooFewWins,
    /// The wins neither show an edge nor rule one out.
    Undecided,
    /// The wins are more uneven than chance makes them one time in twenty, but that does not settle it.
    Doubtful,
    /// An edge that matters has been ruled out.
    Fair,
    /// The wins show an edge that matters, and chance makes them so uneven less than one time in two hundred.
    Unfair
};

/// Judges by the wins of the starts. It means something only if the bots were alike, or rotated.
Fairness fairnessOf(const PlaytestResult& played);

/// For PlaytestSetup::roundsWanted: asks for more rounds until the verdict is sure, or will plainly never be.
int roundsForVerdict(const PlaytestResult& played);

/// The number that the level gives a seat's start, which need not be the seat's.
int startNumberOf(const PlaytestResult& result, std::size_t seatIndex, const Level& level, const Schema& schema);

/// The verdict in a few sentences.
Phrase describeFairness(const PlaytestResult& played, const Level& level, const Schema& schema);

} // namespace gridfire
