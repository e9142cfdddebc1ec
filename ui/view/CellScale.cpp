#include "ui/view/CellScale.h"

#include <QtMath>

namespace gridfire {
namespace {

/// In widths of a cell. Any higher, and a gap between two blocks could not be told from a block's front.
constexpr qreal tiltedRise = 0.3;
constexpr qreal tiltedRow = 0.8125;

} // namespace

int CellScale::risePixels() const {
    return slant == Slant::Flat ? 0 : std::max(qFloor(pixels * tiltedRise), 1);
}

int CellScale::rowPixels() const {
    return slant == Slant::Flat ? pixels : std::max(qFloor(pixels * tiltedRow), 1);
}

Cell CellScale::cellAt(QPointF place) const {
    return {qFloor(place.x() / side()), qFloor(place.y() / rowDepth())};
}

QRectF CellScale::inCells(const QRectF& area) const {
    return {area.x() / side(), area.y() / rowDepth(), area.width() / side(), area.height() / rowDepth()};
}

QRect CellScale::cellsIn(const QRectF& area, Size size) const {
    const Cell first = cellAt(area.topLeft());
    const Cell last = cellAt(area.bottomRight());
    return QRect(QPoint(first.x, first.y), QPoint(last.x, last.y)) & QRect(0, 0, size.width, size.height);
}

QSizeF extentOf(QSizeF cells, Slant slant) {
    return slant == Slant::Flat ? cells : QSizeF(cells.width(), (cells.height() * tiltedRow) + tiltedRise);
}

} // namespace gridfire
