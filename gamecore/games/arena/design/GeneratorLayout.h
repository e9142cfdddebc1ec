#pragma once

#include "gamecore/base/Grid.h"
#include "gamecore/base/Random.h"
#include "gamecore/base/Symmetry.h"

namespace gridfire::arena {

struct LayoutPlan {
    enum class Shape : std::uint8_t { Rectangle, Ellipse, Diamond, Cross, Ring };
    enum class Walls : std::uint8_t { Pillars, Maze, Ruins, None };

    Size size;
    Shape shape{};
    Walls walls{};
    Symmetry symmetry{};
    int boxPercent = 0;
    int seats = 1;
    /// So many cells are to stay empty, for monsters.
    int freeCells = 0;
};

struct Layout {
    Grid<char> terrain;
    /// By seat.
    std::vector<Cell> starts;
};

/// None if there is no room.
std::optional<Layout> layOut(const LayoutPlan& plan, Random& random);

} // namespace gridfire::arena
