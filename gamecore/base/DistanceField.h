#pragma once

#include "gamecore/base/Grid.h"

#include <limits>

namespace gridfire {

/// Steps from each cell to the nearest source, by breadth-first search in four directions.
/// It keeps its buffers, so searching again allocates nothing and costs only as much as it reaches.
class DistanceField {
public:
    static constexpr int unreachable = std::numeric_limits<int>::max();

    explicit DistanceField(Size size) : m_steps(size, unreachable) { m_reached.reserve(size.area()); }

    void clear() {
        for (const Cell cell : m_reached) {
            m_steps[cell] = unreachable;
        }
        m_reached.clear();
    }

    void addSource(Cell cell) { visit(cell, 0); }

    /// Spreads from the sources over the cells that `isOpen`, which is asked only about cells on the grid.
    template <typename IsOpen>
    void spread(IsOpen isOpen, int maxSteps = unreachable) {
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked
        for (std::size_t index = 0; index < m_reached.size(); ++index) {
            const Cell cell = m_reached[index];
            if (m_steps[cell] >= maxSteps) {
                return;
            }
            for (const Direction direction : allDirections) {
                const Cell neighbour = cell.next(direction);
                if (m_steps.valueOr(neighbour, 0) == unreachable && isOpen(neighbour)) {
                    visit(neighbour, m_steps[cell] + 1);
                }
            }
        }
    }

    int stepsTo(Cell cell) const { return m_steps.valueOr(cell, unreachable); }
    bool reaches(Cell cell) const { return stepsTo(cell) != unreachable; }

    /// Nearest first.
    std::span<const Cell> reached() const { return m_reached; }

private:
    void visit(Cell cell, int steps) {
        if (m_steps[cell] == unreachable) {
            m_steps[cell] = steps;
            m_reached.push_back(cell);
        }
    }

    Grid<int> m_steps;
    std::vector<Cell> m_reached;
};

} // namespace gridfire
