#pragma once

#include "gamecore/base/Symmetry.h"
#include "gamecore/model/Schema.h"

#include <QRect>

namespace gridfire {

/// A rectangle cut from a level. Its objects are placed from its own corner.
struct Stamp {
    Grid<char> terrain;
    std::vector<LevelObject> objects;

    bool operator==(const Stamp&) const = default;
};

/// What the tools paint with: a terrain symbol, an object whose place is yet to be given, or a stamp.
using Paint = std::variant<char, LevelObject, Stamp>;

/// The cells must be on the grid.
Stamp stampOf(const Level& level, const QRect& cells);

// Whatever points or faces some way is turned too.
char flipped(char symbol, Flip flip, const Schema& schema);
LevelObject flipped(LevelObject object, Flip flip, const Schema& schema);
Stamp flipped(const Stamp& stamp, Flip flip, const Schema& schema);

/// As a symmetric level has it: flipped, and the other side's if that takes it across the board.
LevelObject imageOf(LevelObject object, Flip flip, const Schema& schema);

/// With the first choice for each property that it must have.
LevelObject plainObject(const ObjectKind& kind);

/// The border, or on a fixed board the first kind of object.
Paint usualPaint(const Schema& schema);

/// Whether it is one of its kind, as seat 2's start is.
bool isNumbered(const LevelObject& object, const Schema& schema);

inline QPoint pointOf(Cell cell) {
    return {cell.x, cell.y};
}
inline Cell cellOf(QPoint point) {
    return {point.x(), point.y()};
}
inline QRect rectOf(Size size) {
    return {0, 0, size.width, size.height};
}

} // namespace gridfire
