#pragma once

#include "gamecore/base/Grid.h"

namespace gridfire {

/// Says which cells of two grids stand for each other. Where the sizes differ, the larger has rows or columns that are
/// in no pair.
struct GridAlignment {
    /// The index of a row or column in the one grid, and in the other.
    struct Pair {
        int before = 0;
        int after = 0;
    };

    std::vector<Pair> columns;
    std::vector<Pair> rows;
};

/// Looks for the rows and columns to leave out so that few cells differ. A grid that has gained a row in its middle
/// then differs by that row, and not by all that lies below it.
GridAlignment alignGrids(const Grid<int>& before, const Grid<int>& after);

} // namespace gridfire
