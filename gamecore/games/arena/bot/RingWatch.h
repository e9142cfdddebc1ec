#pragma once

#include "gamecore/games/arena/bot/Forecast.h"

namespace gridfire::arena {

/// What a player can know of the ring and of timed walls: when each ring's turn comes, and which cells have a warning
/// on them. The order of the last cells is drawn by lot, and a bot does not look at it.
class RingWatch {
public:
    explicit RingWatch(const State& state);

    /// The tick in which the ring takes its last cell; `never` without a ring.
    int endsAt() const { return m_endsAt; }
    /// Whether the last few cells are falling, or are about to.
    bool isEnding() const { return m_state.tick >= m_lastCellsAt; }
    /// Whether nothing closes, comes or goes within a forecast.
    bool isCalm() const { return std::min(m_state.ring.closesAt, m_state.wallsChangeAt) - m_state.tick > horizonTicks; }
    /// Whether the ring is near enough for its worries to matter.
    bool isPressing() const { return std::min(m_state.ring.closesAt, m_firstFallAt) - m_state.tick < worryTicks; }

    /// Until this has been called, no cell counts as cut off. It is dear, and only the choice of a goal needs it.
    void findBottlenecks();
    /// From 0 to 100, by how soon the ring takes this cell, or cuts it off from the middle of the level.
    int worryOf(Spot spot) const;

    /// Tells the forecast what will be walled up within so many steps, and which walls will no longer stop fire.
    void warn(Forecast& forecast, Cell near, int steps) const;

private:
    static constexpr int worryTicks = 12 * ticksPerSecond;

    void timeWholeRings();
    void timeSingleCells();
    std::vector<Cell> findHavens() const;
    void warnOfWholeRings(Forecast& forecast, Cell near, int steps) const;

    const State& m_state;
    /// When each ring closes, or begins to. It is `never` for those that are among the last cells.
    std::vector<int> m_dueAt;
    int m_firstFallAt = never;
    int m_lastCellsAt = never;
    int m_endsAt = never;
    /// For each cell, the outermost ring on its best way to the middle.
    PaddedGrid<std::uint8_t> m_bottlenecks;
};

} // namespace gridfire::arena
