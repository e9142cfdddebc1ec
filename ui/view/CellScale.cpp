#include "ui/view/CellScale.h"

#include "ui/theme/Theme.h"

#include <QtMath>

namespace gridfire {

int CellScale::risePixels() const {
    return slant == Slant::Flat ? 0 : std::max(pixels * tiltedRiseUnits / Clip::frameUnits, 1);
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
    return slant == Slant::Flat
               ? cells
               : QSizeF(cells.width(), ((cells.height() * tiltedRowUnits) + tiltedRiseUnits) / Clip::frameUnits);
}

} // namespace gridfire
