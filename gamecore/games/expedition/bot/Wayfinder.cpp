#include "gamecore/games/expedition/bot/Wayfinder.h"

namespace gridfire::expedition {

Wayfinder::Step Wayfinder::firstStep(const Room& room, Cell from, Cell goal) const {
    Cell next = goal;
    Cell second = goal;
    while (m_steps.stepsTo(next) > 1) {
        second = next;
        // Of equally short ways, the one nearest to a straight line.
        next = second.next(*std::ranges::min_element(allDirections, {}, [&](Direction way) {
            return std::pair(m_steps.stepsTo(second.next(way)), (centreOf(second.next(way)) - centreOf(from)).length());
        }));
    }
    const auto isFloor = [&](Cell cell) { return room.admits(cell, Gait::Walking); };
    const bool cutsCorner = isFloor(second) && isFloor({from.x, second.y}) && isFloor({second.x, from.y}) &&
                            isFloor(next) && second.x != from.x && second.y != from.y;
    return {cutsCorner ? second : next, !isFloor(next)};
}

} // namespace gridfire::expedition
