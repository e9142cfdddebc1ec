#include "gamecore/games/arena/bot/Ploys.h"

#include "gamecore/games/arena/bot/Course.h"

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
        const Course course = followBomb(m_state, {.from = cell, .explodesIn = fuseTicks});
        if (!course.isTakenAway) {
            add({.from = cell,
                 .beginsIn = putIn,
                 .charge = {course.end, player.range, putIn + fuseTicks, burnTicks, putIn + course.arrivesIn}});
        }
    }
}

void Ploys::addKicks(const Bomb& bomb) {
    for (const Direction way : allDirections) {
        const Cell from = bomb.cell().next(opposite(way));
        if (bomb.sliding || !m_reach.reaches(from)) {
            continue;
        }
        const int kickIn = ticksTo(from);
        const int explodesIn = bomb.explodesAt == never ? kickIn + m_state.fuseTicks : bomb.explodesAt - m_state.tick;
        const Course course = followBomb(m_state, {bomb.cell(), way, explodesIn - kickIn, true});
        if (!course.isTakenAway && course.arrivesIn > 0) {
            const Charge charge{course.end, seenRangeOf(m_state, bomb), explodesIn, burnTicks,
                                kickIn + course.arrivesIn};
            add({from, kickIn, way, &bomb, charge});
        }
    }
}

} // namespace gridfire::arena
