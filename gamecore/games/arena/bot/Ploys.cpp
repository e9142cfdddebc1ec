#include "gamecore/games/arena/bot/Ploys.h"

#include "gamecore/games/arena/bot/Course.h"
#include "gamecore/games/arena/bot/Sight.h"

namespace gridfire::arena {
namespace {

/// How soon after putting a bomb one with a detonator may be out of its way and fire it.
constexpr int detonatorGraceTicks = 36;

} // namespace

void Ploys::walk(const Player& player, int maxSteps, int unitsPerTick, int headStart) {
    m_ticksPerCell = unitsPerCell / unitsPerTick;
    m_headStart = headStart;
    m_reach.clear();
    m_reach.addSource(player.cell());
    m_reach.spread([this](Cell cell) { return m_state.tiles[cell].isWalkable(); }, maxSteps);
}

void Ploys::addBombs(const Player& player, int readyIn) {
    const bool isLast = m_state.bombsOut(player.seat) + 1 >= player.bombCount;
    const int fuseTicks = player.hasDetonator && isLast ? detonatorGraceTicks : m_state.fuseTicks;
    for (const Cell cell : m_reach.reached()) {
        if (!m_state.tiles[cell].isFree()) {
            continue;
        }
        const int putIn = std::max(readyIn, ticksTo(cell));
        const Course course = followBomb(m_state, {cell, std::nullopt, fuseTicks, true, player.hasBouncy});
        if (!course.isTakenAway) {
            add({.from = cell, .beginsIn = putIn, .charge = atEndOf(course, chargeOf(player, cell, putIn, fuseTicks))});
        }
    }
}

void Ploys::addKicks(const Bomb& bomb) {
    for (const Direction way : allDirections) {
        const Cell from = bomb.cell().next(opposite(way));
        if (bomb.sliding || !m_reach.reaches(from) || !m_state.tiles[bomb.cell().next(way)].isOpen()) {
            continue;
        }
        Charge start = chargeOf(m_state, bomb);
        start.arrivesIn = ticksTo(from);
        if (bomb.explodesAt == never) {
            start.explodesIn = bomb.owner == kegOwner ? never : start.arrivesIn + usualFuseTicks;
        }
        const Course course =
            followBomb(m_state, {start.spot, way, start.explodesIn - start.arrivesIn, true, bomb.isBouncy});
        const Charge end = atEndOf(course, start);
        if (!course.isTakenAway && course.arrivesIn > 0 && end.explodesIn != never) {
            add({from, start.arrivesIn, way, &bomb, end});
        }
    }
}

} // namespace gridfire::arena
