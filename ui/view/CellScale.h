#pragma once

#include "gamecore/base/Geometry.h"

#include <QRect>
#include <QtMath>

namespace gridfire {

enum class Slant : std::uint8_t { Flat, Tilted };

/// How large a cell is drawn. It is a whole number of device pixels each way, so that tiles meet without seams.
struct CellScale {
    /// Both are in widths of a cell. Any higher, and a gap between two blocks could not be told from a block's front.
    static constexpr qreal tiltedRise = 0.3;
    static constexpr qreal tiltedRow = 0.8125;

    int pixels = 1;
    qreal pixelRatio = 1;
    Slant slant = Slant::Flat;

    /// How far a block rises over the row behind it.
    int risePixels() const { return slant == Slant::Flat ? 0 : std::max(qFloor(pixels * tiltedRise), 1); }
    int rowPixels() const { return slant == Slant::Flat ? pixels : std::max(qFloor(pixels * tiltedRow), 1); }

    /// This and all below are in device-independent pixels.
    qreal side() const { return pixels / pixelRatio; }
    qreal rowDepth() const { return rowPixels() / pixelRatio; }
    qreal rise() const { return risePixels() / pixelRatio; }

    /// Where a point of the ground, given in cells, is drawn.
    QPointF placeOf(QPointF cells) const { return {cells.x() * side(), cells.y() * rowDepth()}; }
    QRectF rectOf(Cell cell) const { return {cell.x * side(), cell.y * rowDepth(), side(), rowDepth()}; }
    /// The rectangle has room for the blocks of the first row.
    QRectF rectOf(Size size) const { return {0, -rise(), size.width * side(), (size.height * rowDepth()) + rise()}; }

    Cell cellAt(QPointF place) const { return {qFloor(place.x() / side()), qFloor(place.y() / rowDepth())}; }
    QRectF inCells(const QRectF& area) const {
        return {area.x() / side(), area.y() / rowDepth(), area.width() / side(), area.height() / rowDepth()};
    }
    /// Returns the cells of a grid that an area touches, which may be none.
    QRect cellsIn(const QRectF& area, Size size) const {
        const Cell first = cellAt(area.topLeft());
        const Cell last = cellAt(area.bottomRight());
        return QRect(QPoint(first.x, first.y), QPoint(last.x, last.y)) & QRect(0, 0, size.width, size.height);
    }

    bool operator==(const CellScale&) const = default;
};

/// How much room so many cells take, in widths of a cell.
inline QSizeF extentOf(QSizeF cells, Slant slant) {
    return slant == Slant::Flat
               ? cells
               : QSizeF(cells.width(), (cells.height() * CellScale::tiltedRow) + CellScale::tiltedRise);
}

} // namespace gridfire
