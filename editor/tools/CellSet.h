#pragma once

#include "gamecore/base/Grid.h"

#include <QRect>

namespace gridfire {

inline QPoint pointOf(Cell cell) {
    return {cell.x, cell.y};
}
inline Cell cellOf(QPoint point) {
    return {point.x(), point.y()};
}
inline QRect rectOf(Size size) {
    return {0, 0, size.width, size.height};
}
/// The rectangle with these two cells at opposite corners.
inline QRect rectBetween(Cell one, Cell other) {
    return QRect::span(pointOf(one), pointOf(other));
}

/// Cells in any shape. Asking whether it holds a cell takes constant time, however ragged the shape is.
class CellSet {
public:
    CellSet() = default;
    /// A rectangle is a set of cells, so it converts implicitly.
    CellSet(const QRect& cells);
    explicit CellSet(std::span<const Cell> cells);

    bool isEmpty() const { return m_bounds.isEmpty(); }
    int count() const { return static_cast<int>(std::ranges::count(m_mask.values(), 1)); }
    bool isRectangle() const { return count() == m_mask.size().area(); }
    /// The smallest rectangle that holds all the cells.
    QRect bounds() const { return m_bounds; }
    bool contains(Cell cell) const { return m_mask.valueOr(cellOf(pointOf(cell) - m_bounds.topLeft()), 0) != 0; }
    /// In reading order.
    std::vector<Cell> cells() const;
    /// The part that lies on a grid of this size.
    CellSet clipped(Size size) const;
    CellSet united(const CellSet& other) const;

    bool operator==(const CellSet&) const = default;

private:
    QRect m_bounds;
    /// It covers the bounds.
    Grid<std::uint8_t> m_mask;
};

/// The cells of a rectangle, in reading order.
std::vector<Cell> cellsOfRect(const QRect& rect);

} // namespace gridfire
