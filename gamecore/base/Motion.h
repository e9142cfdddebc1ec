#pragma once

#include "gamecore/base/Heading.h"

#include <cstdlib>

namespace gridfire {

/// From one point to another, or how far something moves in a tick.
struct Offset {
    int x = 0;
    int y = 0;

    /// Along the axis on which it is longer, which tells whether two squares touch.
    constexpr int reach() const { return std::max({x, -x, y, -y}); }

    /// Within 4% of the true length.
    constexpr int length() const {
        const int longer = reach();
        const int shorter = std::min(std::max(x, -x), std::max(y, -y));
        return std::max(longer, ((29 * longer) + (16 * shorter)) / 32);
    }

    constexpr Heading heading() const { return headingAlong(x, y); }

    constexpr Offset withLength(int units) const {
        const int whole = std::max(length(), 1);
        const auto part = [&](int value) { return ((2 * value * units) + (value < 0 ? -whole : whole)) / (2 * whole); };
        return {part(x), part(y)};
    }

    constexpr Offset operator*(int times) const { return {x * times, y * times}; }
    bool operator==(const Offset&) const = default;
};

constexpr Offset operator-(Point to, Point from) {
    return {to.x - from.x, to.y - from.y};
}

constexpr Point operator+(Point point, Offset offset) {
    return {point.x + offset.x, point.y + offset.y};
}

/// Units a tick along each axis that a thing moves on.
struct Pace {
    int straight = 0;
    int diagonal = 0;

    constexpr Offset along(Heading heading) const {
        return Offset{deltaX(heading), deltaY(heading)} * (isDiagonal(heading) ? diagonal : straight);
    }
};

} // namespace gridfire
