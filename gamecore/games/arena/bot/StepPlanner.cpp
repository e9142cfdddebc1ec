#include "gamecore/games/arena/bot/StepPlanner.h"

#include "gamecore/games/arena/bot/Appraisal.h"
#include "gamecore/games/arena/bot/Sight.h"

namespace gridfire::arena {
namespace {

// Keeping to a goal, and not turning on the spot, are what keeps a bot from dithering.
constexpr int loyaltyWorth = 12;
constexpr int aboutTurnCost = 22;
constexpr int avoidedCost = 60;
constexpr int lingeringCost = 100;
constexpr int crampedCost = 6;
constexpr int curseOnWayCost = 50;
constexpr int blastCost = 6;
/// These are in the order of Plight.
constexpr std::array trapWorths{0, 25, 70, 140};

/// The worth of being on a cell for the traps that can be sprung from it.
int worthOfTraps(std::span<const Trap> traps, Spot spot) {
    int worth = 0;
    for (const Trap& trap : traps) {
        worth = spot == trap.from ? std::max(worth, trapWorths[static_cast<std::size_t>(trap.plight)]) : worth;
    }
    return worth;
}

/// How far a search must go to come to all these traps, allowing for a way round.
int stepsToCover(std::span<const Trap> traps, Cell from) {
    int steps = -1;
    for (const Trap& trap : traps) {
        steps = std::max(steps, manhattanDistance(trap.from, from) + 2);
    }
    return steps;
}

} // namespace

StepPlanner::StepPlanner(Senses& senses, BotMemory& memory)
    : m_senses(senses), m_memory(memory), m_searchOf(senses.state().tiles.size()) {
    m_clean.reserve(m_searchOf.size().area());
    m_cursed.reserve(m_searchOf.size().area());
}

/// Visits the cells that moves lead to, nearest first, while `see(visit)` says to. `moveFrom(visit, way)` gives a
/// move from there, which has no cells if it cannot be made.
template <typename MoveFrom, typename See>
void StepPlanner::search(const Forecast& forecast, MoveFrom moveFrom, See see) {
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
            const auto [departures, cells, end] = moveFrom(from, way);
            if (cells == 0 || std::exchange(m_searchOf[end], m_search) == m_search) {
                continue;
            }
            const bool isCursed = isCurse(m_senses.state().tiles[end].item);
            const int cost =
                (cells * Appraisal::stepCost) + (forecast.isBlasted(end) ? blastCost : 0) +
                (isCursed ? curseOnWayCost : 0) +
                (from.steps == 0 && m_memory.isWalking && m_memory.heading == opposite(way) ? aboutTurnCost : 0);
            (isCursed ? m_cursed : m_clean)
                .push_back({end, from.steps + cells, from.cost + cost, from.trail.then(way)});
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

std::array<int, allDirections.size()> StepPlanner::costsOfFirstSteps(const StepRisks& risks) {
    const Player& self = m_senses.self();
    // Bombs that wait for a detonator are in the way until all are out, which takes room.
    const bool needsRoom =
        self.hasDetonator && m_memory.bombsAt == m_senses.state().tick + m_senses.profile().reloadTicks;
    std::array<int, allDirections.size()> costs{};
    for (const Direction way : allDirections) {
        costs[static_cast<std::size_t>(way)] =
            risks.costOf(way) + (needsRoom ? crampedCost * (ampleRoom - m_senses.roomBeyond(way)) : 0);
    }
    return costs;
}

[[gnu::flatten]] Visit StepPlanner::findBestCell(const Forecast& forecast, const StepRisks& risks,
                                                 std::span<const Trap> traps) {
    const Appraisal appraisal(m_senses, forecast);
    const SkillProfile& profile = m_senses.profile();
    const Cell here = m_senses.self().cell();
    const Spot goal = m_memory.goal;
    const int goalSteps = manhattanDistance(m_memory.goal, here);
    const int start = m_senses.startSlot();
    const bool canWait = m_senses.survivesStep(forecast, std::nullopt);
    // A bot looks only as far beyond the best cell as it sees, and no further at all if that is where it is bound.
    const bool isOnWay = m_memory.isWalking && goal != here;
    const int stepsPastBest = profile.readsOpponents || appraisal.mustLookFar() ? never : profile.sightSteps - 1;
    const int stepsPastGoal = isOnWay && !profile.readsOpponents ? 0 : stepsPastBest;
    const std::array stepCosts = costsOfFirstSteps(risks);
    // Waiting in a bomb's line always looks safest against threats, until it is too late to choose.
    const int extraCost = profile.readsOpponents ? lingeringCost : 0;
    const int waitingCost =
        forecast.isBlasted(here) ? std::ranges::max(stepCosts) + extraCost : risks.costOf(std::nullopt);
    const int trapSteps = stepsToCover(traps, here);
    Visit best{here};
    int bestScore = -never;
    // This is when the bot would get to the cell that the search is at.
    int slot = 0;
    const auto moveFrom = [&](const Visit& from, Direction way) {
        const Move move = forecast.move(from.spot, way);
        return holdsAt(move.departures, slot) ? move : Move();
    };
    search(forecast, moveFrom, [&](const Visit& visit) {
        slot = std::min(start + (visit.steps * forecast.slotsPerCell()), lastSlot);
        const int bias = (visit.spot == goal ? loyaltyWorth : 0) + worthOfTraps(traps, visit.spot) - visit.cost -
                         (visit.steps > 0 ? stepCosts[static_cast<std::size_t>(visit.trail.front())] : waitingCost);
        int score = appraisal.worthOf(visit.spot, slot, bestScore - bias) + bias;
        score -= score > bestScore && isAvoided(visit.spot.cell()) ? avoidedCost : 0;
        if (score > bestScore && (visit.steps > 0 ? !appraisal.isTaken(visit.spot) : canWait)) {
            bestScore = score;
            best = visit;
        }
        if (visit.steps <= trapSteps) {
            return true;
        }
        if (bestScore > -never && visit.steps > best.steps + (best.spot == goal ? stepsPastGoal : stepsPastBest)) {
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
    const Appraisal appraisal(m_senses, forecast);
    const auto moveFrom = [&](const Visit& from, Direction way) {
        const Spot to = from.spot.next(way);
        if (self.canKick && from.steps == 0 && state.tiles[to].hasBomb && state.tiles[to].surface != Surface::Ice &&
            state.tiles[to.next(way)].isOpen() && !isSeenOn(state, to.next(way).cell())) {
            return Move{always, 1, to};
        }
        const int crossing = (from.steps * forecast.slotsPerCell()) + (forecast.slotsPerCell() / 2);
        const bool isBlocked =
            !forecast.isOpen(to) || (holdsAt(forecast.deadly(to), 0) && holdsAt(forecast.deadly(to), crossing));
        return isBlocked ? Move() : forecast.move(from.spot, way);
    };
    search(forecast, moveFrom, [&](const Visit& visit) {
        if (const int safeSlots = std::countr_zero(forecast.deadly(visit.spot));
            safeSlots > maxSafeSlots && (visit.steps == 0 || !appraisal.isTaken(visit.spot))) {
            maxSafeSlots = safeSlots;
            best = visit;
        }
        return visit.steps < maxSteps;
    });
    return best;
}

} // namespace gridfire::arena
