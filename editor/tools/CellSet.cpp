#include "editor/tools/CellSet.h"

namespace gridfire {

CellSet::CellSet(const QRect& cells) {
    if (!cells.isEmpty()) {
        m_bounds = cells;
        m_mask = Grid<std::uint8_t>({cells.width(), cells.height()}, 1);
    }
}

CellSet::CellSet(std::span<const Cell> cells) {
    for (const Cell cell : cells) {
        m_bounds |= rectBetween(cell, cell);
    }
    m_mask = Grid<std::uint8_t>({m_bounds.width(), m_bounds.height()});
    for (const Cell cell : cells) {
        m_mask[cellOf(pointOf(cell) - m_bounds.topLeft())] = 1;
    }
}

std::vector<Cell> CellSet::cells() const {
    std::vector<Cell> cells = cellsOfRect(m_bounds);
    std::erase_if(cells, [this](Cell cell) { return !contains(cell); });
    return cells;
}

CellSet CellSet::clipped(Size size) const {
    if (isEmpty() || rectOf(size).contains(m_bounds)) {
        return *this;
    }
    std::vector<Cell> inside = cellsOfRect(m_bounds & rectOf(size));
    std::erase_if(inside, [this](Cell cell) { return !contains(cell); });
    return CellSet(inside);
}

CellSet CellSet::united(const CellSet& other) const {
    if (isEmpty()) {
        return other;
    }
    std::vector<Cell> all = cells();
    std::ranges::copy(other.cells(), std::back_inserter(all));
    return CellSet(all);
}

std::vector<Cell> cellsOfRect(const QRect& rect) {
    std::vector<Cell> cells;
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        for (int x = rect.left(); x <= rect.right(); ++x) {
            cells.push_back({x, y});
        }
    }
    return cells;
}

} // namespace gridfire
