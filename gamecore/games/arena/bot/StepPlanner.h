#pragma once

#include "gamecore/games/arena/bot/BotMemory.h"
#include "gamecore/games/arena/bot/StepRisks.h"
#include "gamecore/games/arena/bot/Traps.h"

namespace gridfire::arena {

/// A cell that a search has reached.
struct Visit {
    Spot spot;
    int steps = 0;
    /// The cost of the way there, in the points of Appraisal.
    int cost = 0;
    Trail trail;
};

/// Chooses the cell that a bot makes for. It keeps its buffers, so a search costs only as much as it reaches.
class StepPlanner {
public:
    StepPlanner(Senses& senses, BotMemory& memory);

    /// Finds the best cell that the bot can get to alive.
    Visit findBestCell(const Forecast& forecast, const StepRisks& risks, std::span<const Trap> traps);

    /// With no sure way out, finds the cell that stays safe longest, even if that means kicking a bomb away.
    Visit findLastResort(const Forecast& forecast);

private:
    std::array<int, allDirections.size()> costsOfFirstSteps(const StepRisks& risks);
    bool isAvoided(Cell cell) const;
    template <typename MoveFrom, typename See>
    void search(const Forecast& forecast, MoveFrom moveFrom, See see);

    Senses& m_senses;
    BotMemory& m_memory;
    /// The last search that reached each cell, which saves clearing marks.
    PaddedGrid<std::uint64_t> m_searchOf;
    std::uint64_t m_search = 0;
    std::vector<Visit> m_clean;
    std::vector<Visit> m_cursed;
};

} // namespace gridfire::arena
