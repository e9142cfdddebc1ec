#pragma once

#include "gamecore/base/Geometry.h"

#include <algorithm>
#include <cstdlib>

namespace gridfire::net {

/// Shows a character where it seemed to be before a correction, and lets it glide from there to where it is.
class Smoother {
public:
    /// A longer glide would pass through walls, and is most likely a teleport.
    static constexpr int maxGlide = 3 * halfCell;

    /// What was thought to be at `before` has turned out to be at `after`.
    void correct(Point before, Point after) {
        m_x += before.x - after.x;
        m_y += before.y - after.y;
        if (std::abs(m_x) + std::abs(m_y) > maxGlide) {
            *this = {};
        }
    }

    /// Call this once in each frame. Returns where to show what is at `position`, on a terrain of this size.
    Point glide(Point position, Size terrain) {
        m_x = m_x * keptPercent / 100;
        m_y = m_y * keptPercent / 100;
        return {std::clamp(position.x + m_x, 0, std::max((terrain.width * unitsPerCell) - 1, 0)),
                std::clamp(position.y + m_y, 0, std::max((terrain.height * unitsPerCell) - 1, 0))};
    }

    bool isGliding() const { return m_x != 0 || m_y != 0; }

private:
    /// Nine tenths of a correction are made in eight frames.
    static constexpr int keptPercent = 75;

    int m_x = 0;
    int m_y = 0;
};

} // namespace gridfire::net
