#pragma once

#include "gamecore/base/Grid.h"

namespace gridfire {

/// From one cell to the other in steps along the axes, so that a wall drawn with it has no diagonal gap.
/// Cells off the grid are left out.
std::vector<Cell> cellsOnLine(Cell from, Cell to, Size size);

std::vector<Cell> cellsInRectangle(Cell corner, Cell opposite, Size size);

/// The cells of the same terrain that are joined to this one by their sides.
std::vector<Cell> cellsInRegion(const Grid<char>& terrain, Cell start);

} // namespace gridfire
