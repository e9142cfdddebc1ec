#pragma once

#include "gamecore/base/Geometry.h"

#include <QRect>

namespace gridfire {

enum class Slant : std::uint8_t { Flat, Tilted };

/// How large a cell is drawn. It is a whole number of device pixels each way, so that tiles meet without seams.
struct CellScale {
    int pixels = 1;
    qreal pixelRatio = 1;
    Slant slant = Slant::Flat;

    /// How far a block rises over the row behind it.
    int risePixels() const;
    int rowPixels() const;

    /// In device-independent pixels, as all below.
    qreal side() const { return pixels / pixelRatio; }
    qreal rowDepth() const { return rowPixels() / pixelRatio; }
    qreal rise() const { return risePixels() / pixelRatio; }

    /// Where a point of the ground, given in cells, is drawn.
    QPointF placeOf(QPointF cells) const { return {cells.x() * side(), cells.y() * rowDepth()}; }
    QRectF rectOf(Cell cell) const { return {cell.x * side(), cell.y * rowDepth(), side(), rowDepth()}; }
    /// With room for the blocks of the first row.
    QRectF rectOf(Size size) const { return {0, -rise(), size.width * side(), (size.height * rowDepth()) + rise()}; }

    Cell cellAt(QPointF place) const;
    QRectF inCells(const QRectF& area) const;
    /// The cells of a grid that an area touches; empty if none.
    QRect cellsIn(const QRectF& area, Size size) const;

    bool operator==(const CellScale&) const = default;
};

/// How much room so many cells take, in widths of a cell.
QSizeF extentOf(QSizeF cells, Slant slant);

} // namespace gridfire
