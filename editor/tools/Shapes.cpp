#include "editor/tools/Shapes.h"

#include "gamecore/base/DistanceField.h"

namespace gridfire {

std::vector<Cell> cellsOnLine(Cell from, Cell to, Size size) {
    const long long across = std::abs(to.x - from.x);
    const long long down = std::abs(to.y - from.y);
    std::vector<Cell> cells;
    for (Cell cell = from;;) {
        if (size.contains(cell)) {
            cells.push_back(cell);
        }
        if (cell == to) {
            return cells;
        }
        // Steps over whichever cell border the true line meets first.
        if ((1 + (2LL * std::abs(cell.x - from.x))) * down < (1 + (2LL * std::abs(cell.y - from.y))) * across) {
            cell.x += to.x > from.x ? 1 : -1;
        } else {
            cell.y += to.y > from.y ? 1 : -1;
        }
    }
}

std::vector<Cell> cellsInRectangle(Cell corner, Cell opposite, Size size) {
    const auto [left, right] = std::minmax(corner.x, opposite.x);
    const auto [top, bottom] = std::minmax(corner.y, opposite.y);
    std::vector<Cell> cells;
    for (int y = std::max(top, 0); y <= std::min(bottom, size.height - 1); ++y) {
        for (int x = std::max(left, 0); x <= std::min(right, size.width - 1); ++x) {
            cells.push_back({x, y});
        }
    }
    return cells;
}

std::vector<Cell> cellsInRegion(const Grid<char>& terrain, Cell start) {
    if (!terrain.contains(start)) {
        return {};
    }
    DistanceField field(terrain.size());
    field.addSource(start);
    field.spread([&](Cell cell) { return terrain[cell] == terrain[start]; });
    return {field.reached().begin(), field.reached().end()};
}

} // namespace gridfire
