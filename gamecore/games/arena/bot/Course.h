#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Where a bomb is bound, if nobody gets in its way.
struct Course {
    Spot end;
    int arrivesIn = 0;
    /// A pit or a mortar takes it away from there before it explodes.
    bool isTakenAway = false;
};

/// Follows a bomb over arrows and along its slide, and tells `pass(cell, inTicks)` each cell that it leaves.
template <typename Pass>
Course followBomb(const State& state, Spot from, std::optional<Direction> heading, int explodesIn, Pass pass) {
    constexpr int ticksPerCell = unitsPerCell / slideUnitsPerTick;
    // Even a bomb that waits for its detonator is followed for no longer than a fuse.
    const int maxTicks = std::min(explodesIn, usualFuseTicks);
    Course course{from};
    for (;; course.arrivesIn += ticksPerCell) {
        const Surface surface = state.tiles[course.end].surface;
        if (surface == Surface::Pit || surface == Surface::Mortar) {
            course.isTakenAway = surface == Surface::Pit || course.arrivesIn + mortarTicks + ticksPerCell < explodesIn;
            return course;
        }
        if (const auto arrow = arrowOn(surface)) {
            heading = arrow;
        }
        // A belt is slower than this, but the bomb counts as a danger on every cell that it passes.
        if (const auto belt = heading ? std::nullopt : beltOn(surface);
            belt && course.arrivesIn * slideUnitsPerTick < maxTicks * beltUnitsPerTick) {
            if (const Spot next = course.end.next(*belt); state.tiles[next].isOpen()) {
                pass(course.end, course.arrivesIn);
                course.end = next;
                continue;
            }
        }
        if (!heading || course.arrivesIn >= maxTicks) {
            return course;
        }
        const Spot next = course.end.next(*heading);
        if (!state.tiles[next].isOpen() && next != from) {
            return course;
        }
        pass(course.end, course.arrivesIn);
        course.end = next;
    }
}

} // namespace gridfire::arena
