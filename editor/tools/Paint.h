#pragma once

#include "gamecore/base/Symmetry.h"
#include "gamecore/model/Schema.h"

#include <QRect>

namespace gridfire {

/// A rectangle cut from a level. The positions of its objects are relative to its top left corner.
struct Stamp {
    Grid<char> terrain;
    std::vector<LevelObject> objects;

    bool operator==(const Stamp&) const = default;
};

/// What the tools paint with: a terrain symbol, an object whose place is yet to be given, or a stamp.
using Paint = std::variant<char, LevelObject, Stamp>;

// The cells must be on the grid.
Stamp stampOf(const Level& level, const QRect& cells);
/// The object in the cell, or else its terrain.
Paint paintAt(const Level& level, Cell cell);

Phrase labelOf(const Paint& paint, const Schema& schema);

// Arrows and facings are turned too.
char flipped(char symbol, Flip flip, const Schema& schema);
LevelObject flipped(LevelObject object, Flip flip, const Schema& schema);
Stamp flipped(const Stamp& stamp, Flip flip, const Schema& schema);

/// An object of this kind, with the default value of each required property.
LevelObject defaultObject(const ObjectKind& kind);

/// The border, or on a fixed board the first kind of object.
inline Paint defaultPaint(const Schema& schema) {
    return schema.hasFixedBoard() ? Paint(defaultObject(schema.objects.front())) : Paint(schema.border);
}

/// Whether a number makes the object unique in its level, as with seat 2's start.
inline bool isNumbered(const LevelObject& object, const Schema& schema) {
    return schema.findObject(object.kind)->identifier() != nullptr;
}

/// The cells of a line in steps along the axes, so that a wall drawn with it has no diagonal gap. Cells off the grid
/// are left out.
std::vector<Cell> cellsOnLine(Cell from, Cell to, Size size);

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

} // namespace gridfire
