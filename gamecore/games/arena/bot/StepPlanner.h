#pragma once

#include "gamecore/games/arena/bot/BotMemory.h"
#include "gamecore/games/arena/bot/ThreatCounts.h"

namespace gridfire::arena {

/// A cell that a search has reached.
struct Visit {
    Spot spot;
    int steps = 0;
    /// The cost of the way there, in the points of Appraisal.
    int cost = 0;
    std::optional<Direction> firstStep;
};

/// Chooses the cell that a bot makes for. It keeps its buffers, so a search costs only as much as it reaches.
class StepPlanner {
public:
    StepPlanner(const Senses& senses, BotMemory& memory);

    /// Finds the best cell that the bot can get to alive.
    Visit findBestCell(const Forecast& forecast, const ThreatCounts& threats);

    /// With no sure way out, finds the cell that stays safe longest, even if that means kicking a bomb away.
    Visit findLastResort(const Forecast& forecast);

private:
    bool isAvoided(Cell cell) const;
    template <typename CellsMoved, typename See>
    void search(const Forecast& forecast, CellsMoved cellsMoved, See see);

    const Senses& m_senses;
    BotMemory& m_memory;
    /// The last search that reached each cell, which saves clearing marks.
    PaddedGrid<std::uint64_t> m_searchOf;
    std::uint64_t m_search = 0;
    std::vector<Visit> m_clean;
    std::vector<Visit> m_cursed;
};

} // namespace gridfire::arena
