#pragma once

#include "gamecore/match/clears/ClearPlayer.h"
#include "gamecore/match/replay/Replay.h"

/// The ways to show a clear that has been judged to win. They take far longer than judging it.
namespace gridfire {

/// `goesOn` is told the ticks that have been played, and returns false to give up.
Result<Replay> replayOf(const Game& game, const Level& level, const Clear& clear,
                        const std::function<bool(int ticks)>& goesOn = {});

/// Where the players of a clear went.
struct ClearTrace {
    /// A walk goes from cell to neighbouring cell. After a warp or a lost life, another begins.
    std::vector<std::vector<Cell>> walks;
    /// Where a player put something down with the main button, in order.
    std::vector<Cell> bombs;

    bool operator==(const ClearTrace&) const = default;
};

ClearTrace traceOf(const Game& game, const Level& level, const Clear& clear, const std::stop_token& stop = {});

} // namespace gridfire
