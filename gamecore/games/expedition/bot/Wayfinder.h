#pragma once

#include "gamecore/games/expedition/rules/rooms/Room.h"

namespace gridfire::expedition {

/// Bots, unlike enemies, search for their way.
class Wayfinder {
public:
    struct Step {
        /// The same as the cell set out from, if that is a goal.
        Cell next;
        bool isBarrel = false;
    };

    /// Towards the nearest cell that `isGoal`, through barrels if need be. Doorways are entered only as goals.
    std::optional<Step> find(const Room& room, Cell from, auto isGoal) {
        std::optional<Cell> goal = isGoal(from) ? std::optional(from) : std::nullopt;
        m_steps.clear();
        m_steps.addSource(from);
        m_steps.spread([&](Cell cell) {
            if (goal || !room.admits(cell, Gait::Breaking)) {
                return false;
            }
            goal = isGoal(cell) ? std::optional(cell) : std::nullopt;
            return goal || !room.doorAt(cell);
        });
        return goal ? std::optional(firstStep(room, from, *goal)) : std::nullopt;
    }

private:
    Step firstStep(const Room& room, Cell from, Cell goal) const;

    DistanceField m_steps{maxRoom};
};

} // namespace gridfire::expedition
