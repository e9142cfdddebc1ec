#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

inline constexpr int slideTicksPerCell = unitsPerCell / slideUnitsPerTick;

/// The HUD shows the range of a bomb's owner. It does not show a curse that shortens it.
inline int seenRangeOf(const State& state, const Bomb& bomb) {
    const Player* owner = state.playerAt(bomb.owner);
    return owner != nullptr ? owner->range : bomb.range;
}

/// A bomb that may be about to move.
struct Launch {
    Spot from;
    /// It is empty for a bomb that lies still, which the floor may yet move.
    std::optional<Direction> heading;
    int explodesIn = 0;
    /// Whether players and monsters are taken to stay where they are, and so to be in its way.
    bool meetsPlayers = false;
};

/// Where a bomb is bound.
struct Course {
    Spot end;
    int arrivesIn = 0;
    /// A pit or a mortar takes it away from there before it explodes.
    bool isTakenAway = false;
};

/// Follows a bomb over arrows and along its slide, and tells `pass(cell, inTicks)` each cell that it leaves.
template <typename Pass>
Course followBomb(const State& state, const Launch& launch, Pass pass) {
    // Even a bomb that waits for its detonator is followed for no longer than a fuse.
    const int maxTicks = std::min(launch.explodesIn, usualFuseTicks);
    std::optional<Direction> heading = launch.heading;
    Course course{launch.from};
    for (;; course.arrivesIn += slideTicksPerCell) {
        const Surface surface = state.tiles[course.end].surface;
        if (surface == Surface::Pit || surface == Surface::Mortar) {
            course.isTakenAway =
                surface == Surface::Pit || course.arrivesIn + mortarTicks + slideTicksPerCell < launch.explodesIn;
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
        if ((!state.tiles[next].isOpen() && next != launch.from) ||
            (launch.meetsPlayers && state.isOccupied(next.cell()))) {
            return course;
        }
        pass(course.end, course.arrivesIn);
        course.end = next;
    }
}

inline Course followBomb(const State& state, const Launch& launch) {
    return followBomb(state, launch, [](Spot, int) {});
}

} // namespace gridfire::arena
