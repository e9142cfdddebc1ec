#pragma once

#include "gamecore/present/difference/LevelDifference.h"

#include <QPainter>

namespace gridfire {

/// Marks the changed cells of a level that has been drawn into `area`. Terrain gets a frame, objects get a ring, and
/// rows and columns that the other version lacks are hatched, so that colour alone carries nothing.
void paintChangeMarks(QPainter& painter, const QRectF& area, const Grid<CellChange>& changes);

/// Draws one mark alone, for a key to the marks.
QPixmap pictureOfMark(CellChange change, qreal pixelRatio);

} // namespace gridfire
