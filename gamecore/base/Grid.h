#pragma once

#include "gamecore/base/Geometry.h"

#include <algorithm>
#include <ranges>
#include <span>
#include <vector>

namespace gridfire {

/// Every cell of a grid of this size, in reading order.
constexpr auto cellsOf(Size size) {
    return std::views::iota(0, size.area()) |
           std::views::transform([width = size.width](int index) { return Cell{index % width, index / width}; });
}

/// One value for each cell of a rectangle.
template <typename T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& value = {}) : m_size(size), m_values(size.area(), value) {}

    Size size() const { return m_size; }
    int width() const { return m_size.width; }
    int height() const { return m_size.height; }
    bool contains(Cell cell) const { return m_size.contains(cell); }
    auto cells() const { return cellsOf(m_size); }
    int indexOf(Cell cell) const { return (cell.y * m_size.width) + cell.x; }

    /// The cell must be on the grid.
    T& operator[](Cell cell) { return m_values[indexOf(cell)]; }
    const T& operator[](Cell cell) const { return m_values[indexOf(cell)]; }
    T valueOr(Cell cell, T offGrid) const { return contains(cell) ? (*this)[cell] : offGrid; }

    std::span<T> values() { return m_values; }
    std::span<const T> values() const { return m_values; }
    std::span<const T> row(int y) const { return values().subspan(indexOf({0, y}), m_size.width); }
    void fill(const T& value) { std::ranges::fill(m_values, value); }

    bool operator==(const Grid&) const = default;

private:
    Size m_size;
    std::vector<T> m_values;
};

} // namespace gridfire
