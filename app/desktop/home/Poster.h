#pragma once

#include "gamecore/model/Catalog.h"

#include <QColor>
#include <QJsonObject>
#include <QPixmap>

namespace gridfire {

/// A little scene that is composed of the games' own sprites, as resources/posters.json describes it. A game that the
/// file does not know gets a poster of its player.
///
/// A poster has the `colour` of its sky, the `game` and `theme` of its floor and sprites, and `figures`, from back to
/// front. A figure is a `look` with its `pose`, `frame` and `team`, the `block` of a terrain, or an `icon`. Its `size`,
/// the `x` of its middle and the `y` of its foot are in heights of the scene, as is the scene's `width`. It is turned
/// by `turn` degrees.
class Poster {
public:
    Poster(const QString& name, const Catalog& catalog);

    QColor colour() const;

    /// The figures stand in the top `stageHeight` of the picture, on a floor that reaches to its foot.
    QPixmap draw(QSize size, int stageHeight, qreal pixelRatio) const;
    /// Draws the sky and the floor alone.
    QPixmap backdrop(QSize size, int stageHeight, qreal pixelRatio) const;
    /// Draws the figures alone, at the size for a page that has nothing else to show.
    QPixmap vignette(qreal pixelRatio) const;

private:
    void paintSky(QPainter& painter, QSize size, QPointF centre) const;
    void paintFloor(QPainter& painter, const QRectF& area, qreal unit) const;
    /// `origin` is the middle of the line on which they stand, and `unit` is the length that the file calls 1.
    void paintFigures(QPainter& painter, QPointF origin, qreal unit) const;
    QPixmap pictureOfFigure(const QJsonObject& figure, int width, qreal pixelRatio) const;

    const Catalog* m_catalog;
    QJsonObject m_spec;
};

} // namespace gridfire
