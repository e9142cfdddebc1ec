#pragma once

#include "gamecore/model/Schema.h"

namespace gridfire {

struct Resize {
    /// Where the old level sits in the new one, along one axis.
    enum class Anchor { Start, Middle, End };

    Size size;
    Anchor horizontal = Anchor::Start;
    Anchor vertical = Anchor::Start;
    /// If the level is walled all round, the wall moves to the new edge.
    bool movesBorder = true;

    /// Where the top left cell of a level of this size ends up.
    Cell shiftFrom(Size before) const;
};

bool hasWholeBorder(const Level& level, const Schema& schema);

/// Objects that no longer fit are dropped.
Level resized(Level level, const Schema& schema, const Resize& resize);

/// A row or a column of a level.
struct GridLine {
    enum class Kind : std::uint8_t { Row, Column };

    Kind kind = Kind::Row;
    int index = 0;

    /// The cell's row if this is a row, and else its column.
    int placeOf(Cell cell) const { return kind == Kind::Row ? cell.y : cell.x; }
    /// The cell so many rows further down, or columns further right.
    Cell moved(Cell cell, int steps) const {
        return cell.next(kind == Kind::Row ? Direction::South : Direction::East, steps);
    }
    /// How many such lines a grid has.
    int countIn(Size size) const { return kind == Kind::Row ? size.height : size.width; }

    auto operator<=>(const GridLine&) const = default;
};

/// The new line gets this index, which may be one past the last. It is floor, except that terrain which lies on both
/// sides of it runs through it, so that walls stay closed.
Level withLineInserted(Level level, const Schema& schema, GridLine line);
/// The objects on the line are dropped.
Level withLineRemoved(Level level, const Schema& schema, GridLine line);

} // namespace gridfire
