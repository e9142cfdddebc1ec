#include "gamecore/games/expedition/bot/Legs.h"

#include "gamecore/games/expedition/rules/Round.h"

namespace gridfire::expedition {

Plan Legs::planFor(const Wayfinder::Step& step, Point place) const {
    // This is more than half of what a hero walks between two thoughts, or it would never come to rest.
    const int slack = (paceOf(m_state, m_hero).straight * ticksPerThought / 2) + 3;
    const Point goal = step.next == m_hero.position.cell() ? place : centreOf(step.next);
    // On ice it steers for where it would come to a stop, but it never brakes on its way out of a cell.
    const auto brakingWay = [](int pace, int cellsToGo) {
        return pace * cellsToGo > 0 ? 0 : pace * std::abs(pace) / 2;
    };
    const Cell here = m_hero.position.cell();
    const Point stop = m_hero.position + Offset{brakingWay(m_hero.glide.x, step.next.x - here.x),
                                                brakingWay(m_hero.glide.y, step.next.y - here.y)};
    return {headingBySigns(goal - stop, slack), step.isBarrel};
}

} // namespace gridfire::expedition
