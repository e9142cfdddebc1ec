#pragma once

#include "gamecore/model/Game.h"

#include <QPixmap>

class QPainter;

/// The pictures of what a part::Journal lists.
namespace gridfire {

/// Returns an entry of the book, or the emblem of a feat, grown to fill a square. A place is a patch of its ground.
QPixmap keepsakeOf(const Keyword& thing, const Game& game, int side, qreal pixelRatio, int team = 1);

/// Returns the same shape in one colour.
QPixmap silhouetteOf(QPixmap picture, const QColor& colour);

/// Draws a feat's emblem on a medal, which is gold once it is earned. The area is a square.
void drawMedal(QPainter& painter, const QRect& area, const Keyword& emblem, const Game& game, bool isEarned);

/// Covers the area with a theme's floor, as the tilted view shows it.
void drawGround(QPainter& painter, const QRect& area, const Game& game, const std::string& theme, int cellSide);

} // namespace gridfire
