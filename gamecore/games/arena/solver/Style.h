#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena::solver {

/// What one search looks for, and how. No one style suits every level, so the solver tries several.
struct Style {
    /// The players in the first seats make moves, and the others stand still.
    int movers = 1;
    bool needsEveryGem = false;
    int maxBombs = never;
    int maxTicks = never;
    /// It expects plates to be held down by blocks, if there are any.
    bool trustsBlocks = true;
    /// It also tries moves for which it sees no reason, such as a bomb on any cell.
    bool isThorough = false;
    /// What a second of play costs, in the units of an estimate.
    int haste = 0;
    Seed seed = 0;
};

} // namespace gridfire::arena::solver
