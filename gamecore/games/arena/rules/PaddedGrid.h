#pragma once

#include "gamecore/model/Level.h"

namespace gridfire::arena {

/// A cell as its index in any PaddedGrid. The rules simply pass a Cell. The bots search with spots, and ask for
/// inlining and unrolling in a few loops, because they would otherwise miss their budget of instructions by far.
class Spot {
public:
    static constexpr std::ptrdiff_t perRow = maxLevelSide + 2;

    constexpr Spot(int x, int y) : m_index(((y + 1) * perRow) + x + 1) {}
    constexpr Spot(Cell cell = {}) : Spot(cell.x, cell.y) {}

    constexpr std::size_t index() const { return m_index; }
    constexpr Cell cell() const {
        return {static_cast<int>(m_index % perRow) - 1, static_cast<int>(m_index / perRow) - 1};
    }
    constexpr Spot next(Direction direction, int steps = 1) const {
        Spot moved = *this;
        moved.m_index += steps * offsets[static_cast<std::size_t>(direction)];
        return moved;
    }
    bool operator==(const Spot&) const = default;

private:
    static constexpr std::array<std::ptrdiff_t, 4> offsets{-perRow, 1, perRow, -1};

    std::size_t m_index;
};

/// A grid with a margin of default values all round, so that looking at a neighbour needs no bounds check.
template <typename T>
class PaddedGrid {
public:
    explicit PaddedGrid(Size size = {}) : m_size(size), m_values(Spot::perRow * (size.height + 2)) {}

    Size size() const { return m_size; }
    auto cells() const { return cellsOf(m_size); }
    T& operator[](Spot spot) { return m_values[spot.index()]; }
    const T& operator[](Spot spot) const { return m_values[spot.index()]; }

private:
    Size m_size;
    std::vector<T> m_values;
};

} // namespace gridfire::arena
