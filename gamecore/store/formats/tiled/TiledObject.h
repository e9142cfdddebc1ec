#pragma once

#include "gamecore/store/formats/tiled/Tilesets.h"

#include <QRectF>

namespace gridfire {

/// Whether a place, in cells, is so far from a line of the grid that it is in doubt which line is meant.
bool isBetweenLines(double cells);

/// An object of a Tiled map as Tiled shows it: with all that its template and its tile give it, moved and turned.
class TiledObject {
public:
    /// `origin` is where its layer's [0, 0] lies in the level, in pixels. Throws FormatError.
    TiledObject(const XmlElement& object, Tilesets& tilesets, QPointF origin, QSizeF cellSize);

    /// Polygons, lines and texts have no place in a level.
    bool isDrawing() const { return m_shape == Shape::Drawing; }

    /// In cells, as are the next two.
    QPointF centre() const;
    QRectF bounds() const;
    /// Whether the object holds the centre of this cell. One that is thinner than a cell counts as one cell thick.
    bool covers(Cell cell) const;
    /// Whether the cells that it covers can only hint at its outline.
    bool isRough() const;
    /// How it is mirrored, and then turned to the nearest quarter.
    Flip flip() const;

    const XmlElement* element;
    Traits traits;
    QString name;
    /// The file name of its template, if it has one.
    QString templateName;
    /// The number of its tile in the map's own tilesets, or 0.
    std::uint32_t tileId = 0;
    bool isTile = false;
    bool isHidden = false;

private:
    enum class Shape { Rectangle, Point, Ellipse, Capsule, Drawing };

    static std::optional<Shape> shapeOf(const XmlElement& element);
    QSizeF thickenedSize() const;

    Shape m_shape = Shape::Rectangle;
    QSizeF m_cellSize;
    /// These two are in pixels.
    QPointF m_centre;
    QSizeF m_size;
    /// Clockwise, from 0 up to 360.
    double m_degrees = 0;
    Flip m_tileFlip;
};

} // namespace gridfire
