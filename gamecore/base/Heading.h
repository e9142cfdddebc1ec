#pragma once

#include "gamecore/base/Geometry.h"

#include <algorithm>

namespace gridfire {

/// One of eight ways, clockwise. Stored by number.
enum class Heading : std::uint8_t { North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest };

inline constexpr int headingCount = 8;
inline constexpr std::array allHeadings{Heading::North, Heading::NorthEast, Heading::East, Heading::SouthEast,
                                        Heading::South, Heading::SouthWest, Heading::West, Heading::NorthWest};

/// Every turn, in eighths, from the least to the greatest.
inline constexpr std::array turnsBySize{0, 1, -1, 2, -2, 3, -3, 4};

constexpr Heading headingOf(Direction direction) {
    return static_cast<Heading>(2 * static_cast<int>(direction));
}

/// For a diagonal, the direction that comes before it clockwise.
constexpr Direction directionOf(Heading heading) {
    return static_cast<Direction>(static_cast<int>(heading) / 2);
}

constexpr bool isDiagonal(Heading heading) {
    return static_cast<int>(heading) % 2 == 1;
}

/// Clockwise, or the other way if `eighths` is negative.
constexpr Heading turned(Heading heading, int eighths) {
    return static_cast<Heading>((static_cast<int>(heading) + headingCount + eighths) % headingCount);
}

/// The shorter way round, from -3 to 4.
constexpr int eighthsBetween(Heading from, Heading to) {
    return ((static_cast<int>(to) - static_cast<int>(from) + headingCount + 3) % headingCount) - 3;
}

constexpr int deltaX(Heading heading) {
    constexpr std::array deltas{0, 1, 1, 1, 0, -1, -1, -1};
    return deltas[static_cast<std::size_t>(heading)];
}

constexpr int deltaY(Heading heading) {
    return deltaX(turned(heading, -2));
}

constexpr Cell neighbour(Cell cell, Heading heading, int steps = 1) {
    return {cell.x + (deltaX(heading) * steps), cell.y + (deltaY(heading) * steps)};
}

/// The nearest to the way that goes `x` to the right and `y` down.
constexpr Heading headingAlong(int x, int y) {
    // 5 / 12 is close to the tangent of half an eighth of a turn.
    const int across = std::max(x, -x);
    const int down = std::max(y, -y);
    if (12 * across <= 5 * down) {
        return y > 0 ? Heading::South : Heading::North;
    }
    return turned(x > 0 ? Heading::East : Heading::West, 12 * down <= 5 * across ? 0 : ((x > 0) == (y > 0) ? 1 : -1));
}

constexpr Heading headingTo(Cell from, Cell to) {
    return headingAlong(to.x - from.x, to.y - from.y);
}

} // namespace gridfire
