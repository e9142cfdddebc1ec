#pragma once

#include "gamecore/base/Grid.h"

#include <utility>

namespace gridfire::arena {

/// A cell as one number. It names the same cell in all PaddedGrids of one size.
enum class Spot : std::ptrdiff_t {};

/// What takes a Spot to its neighbour in one direction.
enum class Stride : std::ptrdiff_t {};

constexpr Spot operator+(Spot spot, Stride stride) {
    return Spot{std::to_underlying(spot) + std::to_underlying(stride)};
}

constexpr Stride operator*(int cells, Stride stride) {
    return Stride{cells * std::to_underlying(stride)};
}

/// A grid with a margin of one cell all round, so that a look at a neighbour is one addition and needs no check.
template <typename T>
class PaddedGrid {
public:
    PaddedGrid() = default;
    explicit PaddedGrid(Size size)
        : m_size(size), m_pitch(size.width + 2), m_strides{Stride{-m_pitch}, Stride{1}, Stride{m_pitch}, Stride{-1}},
          m_values(m_pitch * (size.height + 2)) {}

    Size size() const { return m_size; }
    int width() const { return m_size.width; }
    int height() const { return m_size.height; }
    bool contains(Cell cell) const { return m_size.contains(cell); }
    auto cells() const { return cellsOf(m_size); }

    Spot spotOf(Cell cell) const { return Spot{((cell.y + 1) * m_pitch) + cell.x + 1}; }
    Cell cellOf(Spot spot) const {
        const auto index = static_cast<int>(spot);
        const auto pitch = static_cast<int>(m_pitch);
        return {(index % pitch) - 1, (index / pitch) - 1};
    }
    Stride stride(Direction direction) const { return m_strides[static_cast<std::size_t>(direction)]; }
    /// In the order of allDirections.
    const std::array<Stride, 4>& strides() const { return m_strides; }

    /// On the grid or in its margin.
    T& operator[](Spot spot) { return m_values[std::to_underlying(spot)]; }
    const T& operator[](Spot spot) const { return m_values[std::to_underlying(spot)]; }
    T& operator[](Cell cell) { return (*this)[spotOf(cell)]; }
    const T& operator[](Cell cell) const { return (*this)[spotOf(cell)]; }

    /// In reading order, with the margin.
    std::span<T> values() { return m_values; }
    std::span<const T> values() const { return m_values; }
    /// Without the margin.
    std::span<T> row(int y) { return {&(*this)[Cell{0, y}], static_cast<std::size_t>(width())}; }
    std::span<const T> row(int y) const { return {&(*this)[Cell{0, y}], static_cast<std::size_t>(width())}; }

    /// Every spot from the first cell to the last, with the margin at the ends of the rows.
    auto spots() const {
        return std::views::iota(m_pitch + 1, std::ssize(m_values) - m_pitch - 1) |
               std::views::transform([](std::ptrdiff_t index) { return Spot{index}; });
    }

private:
    Size m_size;
    std::ptrdiff_t m_pitch = 0;
    std::array<Stride, 4> m_strides{};
    std::vector<T> m_values;
};

} // namespace gridfire::arena
