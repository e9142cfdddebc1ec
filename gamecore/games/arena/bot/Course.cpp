#include "gamecore/games/arena/bot/Course.h"

#include "gamecore/games/arena/bot/Sight.h"
#include "gamecore/games/arena/rules/battle/Bumps.h"

namespace gridfire::arena {

bool CourseTracer::isInWay(Spot spot) const {
    if (!m_state.tiles[spot].isOpen() && spot != m_launch.from) {
        return true;
    }
    const Cell cell = spot.cell();
    return m_launch.meetsPlayers &&
           (isSeenOn(m_state, cell) ||
            std::ranges::any_of(m_state.monsters, [cell](const Monster& monster) { return monster.covers(cell); }));
}

bool CourseTracer::slideOn(Direction way) {
    for (std::size_t turns = 0; isInWay(m_course.end.next(way)); ++turns) {
        const Bump bump = bumpAt(m_state, {.isBouncy = m_launch.isBouncy}, m_course.end.next(way).cell());
        if (bump == Bump::Pass) {
            break;
        }
        if (bump < Bump::Rebound || bump > Bump::Right || turns == allDirections.size()) {
            m_course.explodesOnArrival = bump == Bump::Explode && (m_course.arrivesIn > 0 || m_launch.heading);
            return false;
        }
        way = bump == Bump::Rebound ? opposite(way) : (bump == Bump::Right ? clockwise(way) : opposite(clockwise(way)));
        ++m_course.arrivesIn;
    }
    m_heading = way;
    m_course.end = m_course.end.next(way);
    m_course.arrivesIn += slideTicksPerCell;
    return true;
}

bool CourseTracer::moveOn() {
    const Surface surface = m_state.tiles[m_course.end].surface;
    if (surface == Surface::Pit || surface == Surface::Mortar) {
        m_course.isTakenAway =
            surface == Surface::Pit || m_course.arrivesIn + mortarTicks + slideTicksPerCell < m_launch.explodesIn;
        return false;
    }
    if (m_course.arrivesIn >= std::min(m_launch.explodesIn, longestSeenFuseTicks)) {
        return false;
    }
    if (const std::optional<Direction> way = arrowOn(surface) ? arrowOn(surface) : m_heading) {
        return slideOn(*way);
    }
    const std::optional<Direction> belt = beltOn(surface);
    if (!belt || !m_state.tiles[m_course.end.next(*belt)].isOpen()) {
        return false;
    }
    m_course.end = m_course.end.next(*belt);
    m_course.arrivesIn += unitsPerCell / beltUnitsPerTick;
    return true;
}

} // namespace gridfire::arena
