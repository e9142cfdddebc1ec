#include "gamecore/games/arena/bot/StepPlanner.h"

#include "gamecore/games/arena/bot/Appraisal.h"

namespace gridfire::arena {
namespace {

// Keeping to a goal, and not turning on the spot, are what keeps a bot from dithering.
constexpr int loyaltyWorth = 12;
constexpr int aboutTurnCost = 14;
constexpr int avoidedCost = 60;
constexpr int threatenedCost = 150;
constexpr int threatCost = 30;
constexpr int curseOnWayCost = 50;
constexpr int blastCost = 6;

} // namespace

StepPlanner::StepPlanner(const Senses& senses, BotMemory& memory)
    : m_senses(senses), m_memory(memory), m_searchOf(senses.state().tiles.size()) {
    m_clean.reserve(m_searchOf.size().area());
    m_cursed.reserve(m_searchOf.size().area());
}

/// Visits the cells that moves lead to, nearest first, while `see(visit)` says to. `cellsMoved(visit, way)` says how
/// far a move from there goes, which is 0 if it cannot be made.
template <typename CellsMoved, typename See>
void StepPlanner::search(const Forecast& forecast, CellsMoved cellsMoved, See see) {
    // A fixed order would send every bot the same way on a tie, and so favour some starts.
    std::array ways = allDirections;
    m_memory.random.shuffle(std::span<Direction>(ways));
    const Spot start = m_senses.self().cell();
    m_searchOf[start] = ++m_search;
    m_clean.clear();
    m_cursed.clear();
    std::size_t nextClean = 0;
    std::size_t nextCursed = 0;
    for (Visit from{start}; see(from);) {
#pragma GCC unroll 4
        for (const Direction way : ways) {
            const int cells = cellsMoved(from, way);
            const Spot end = from.spot.next(way, cells);
            if (cells == 0 || std::exchange(m_searchOf[end], m_search) == m_search) {
                continue;
            }
            const bool isCursed = isCurse(m_senses.state().tiles[end].item);
            const int cost =
                (cells * Appraisal::stepCost) + (forecast.isBlasted(end) ? blastCost : 0) +
                (isCursed ? curseOnWayCost : 0) +
                (from.steps == 0 && m_memory.isWalking && m_memory.heading == opposite(way) ? aboutTurnCost : 0);
            (isCursed ? m_cursed : m_clean)
                .push_back({end, from.steps + cells, from.cost + cost, from.firstStep.value_or(way)});
        }
        // A way through a curse comes after every other, so that one round it is found first.
        if (nextClean == m_clean.size() && nextCursed == m_cursed.size()) {
            return;
        }
        from = nextClean < m_clean.size() ? m_clean[nextClean++] : m_cursed[nextCursed++];
    }
}

bool StepPlanner::isAvoided(Cell cell) const {
    return std::ranges::any_of(m_memory.avoided, [&](const BotMemory::AvoidedCell& avoided) {
        return m_senses.state().tick < avoided.until && avoided.cell == cell;
    });
}

[[gnu::flatten]] Visit StepPlanner::findBestCell(const Forecast& forecast, const ThreatCounts& threats) {
    const Appraisal appraisal(m_senses, forecast);
    const SkillProfile& profile = m_senses.profile();
    const Cell here = m_senses.self().cell();
    const Spot goal = m_memory.goal;
    const int goalSteps = manhattanDistance(m_memory.goal, here);
    const int start = m_senses.startSlot();
    const bool canWait = m_senses.survivesStep(forecast, std::nullopt);
    // While its goal is still the best, a bot that is on the way looks no further, and one that waits looks only as far
    // as it sees.
    const int stepsPastGoal =
        profile.readsOpponents ? never : (m_memory.isWalking && goal != here ? 0 : profile.sightSteps - 1);
    Visit best{here};
    int bestScore = -never;
    // This is when the bot would get to the cell that the search is at.
    int slot = 0;
    const auto cellsMoved = [&](const Visit& from, Direction way) {
        const Move move = forecast.move(from.spot, way);
        return holdsAt(move.departures, slot) ? move.cells : 0;
    };
    search(forecast, cellsMoved, [&](const Visit& visit) {
        slot = std::min(start + (visit.steps * forecast.slotsPerCell()), lastSlot);
        // Waiting in a bomb's line always looks safest against threats, until it is too late to choose.
        const bool lingers = !visit.firstStep && forecast.isBlasted(visit.spot);
        const int threatCount = lingers ? threats.max() : threats.of(visit.firstStep);
        const int bias = (visit.spot == goal ? loyaltyWorth : 0) - visit.cost -
                         (threatCount > 0 ? threatenedCost + (threatCount * threatCost) : 0);
        int score = appraisal.worthOf(visit.spot, slot, bestScore - bias) + bias;
        score -= score > bestScore && isAvoided(visit.spot.cell()) ? avoidedCost : 0;
        if (score > bestScore && (visit.firstStep || canWait)) {
            bestScore = score;
            best = visit;
        }
        if (best.spot == goal && visit.steps > best.steps + stepsPastGoal) {
            return false;
        }
        return appraisal.maxLeftAfter(visit.steps) + (visit.steps <= goalSteps ? loyaltyWorth : 0) > bestScore;
    });
    return best;
}

Visit StepPlanner::findLastResort(const Forecast& forecast) {
    constexpr int maxSteps = 8;
    const State& state = m_senses.state();
    const Player& self = m_senses.self();
    Visit best{self.cell()};
    int maxSafeSlots = -1;
    const auto cellsMoved = [&](const Visit& from, Direction way) {
        const Spot to = from.spot.next(way);
        if (self.canKick && from.steps == 0 && state.tiles[to].hasBomb && state.tiles[to].surface != Surface::Ice &&
            state.tiles[to.next(way)].isFree()) {
            return 1;
        }
        const int crossing = (from.steps * forecast.slotsPerCell()) + (forecast.slotsPerCell() / 2);
        const bool isBlocked =
            !forecast.isOpen(to) || (holdsAt(forecast.deadly(to), 0) && holdsAt(forecast.deadly(to), crossing));
        return isBlocked ? 0 : forecast.move(from.spot, way).cells;
    };
    search(forecast, cellsMoved, [&](const Visit& visit) {
        if (const int safeSlots = std::countr_zero(forecast.deadly(visit.spot)); safeSlots > maxSafeSlots) {
            maxSafeSlots = safeSlots;
            best = visit;
        }
        return visit.steps < maxSteps;
    });
    return best;
}

} // namespace gridfire::arena
