#pragma once

#include "gamecore/games/arena/solver/Move.h"
#include "gamecore/games/arena/solver/Playout.h"
#include "gamecore/games/arena/solver/Style.h"

namespace gridfire::arena::solver {

struct Score {
    int bombs = 0;
    int deaths = 0;
    int ticks = 0;

    static Score of(const State& state);
    /// Fewer bombs come first, except in a fight, then fewer deaths, and then fewer ticks.
    bool isAsGoodAs(const Score& other, const State& dealt) const;
};

/// Returns the keys that the moves come to.
KeyChanges scriptOf(const State& dealt, std::span<const Move> moves, Effort& effort);

/// Leaves out the moves that a clear does as well without, for as long as this much work lasts.
void dropIdleMoves(const State& dealt, const Style& style, std::vector<Move>& moves, Effort& effort, std::int64_t work);

} // namespace gridfire::arena::solver
