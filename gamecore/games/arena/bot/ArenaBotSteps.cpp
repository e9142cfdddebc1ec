// How a bot chooses its next step.
#include "gamecore/games/arena/bot/ArenaBot.h"

namespace gridfire::arena {
namespace {

/// Keeping to a goal is part of what keeps a bot from dithering.
constexpr int loyaltyWorth = 12;
constexpr int letdownCost = 60;
constexpr int threatenedCost = 150;
constexpr int threatCost = 30;

} // namespace

bool ArenaBot::wasLetdown(Spot spot) const {
    return std::ranges::any_of(m_letdowns, [&](const Letdown& letdown) {
        return m_state.tick < letdown.until && m_state.tiles.spotOf(letdown.cell) == spot;
    });
}

std::optional<Direction> ArenaBot::stepTowardsBestCell(const Forecast& forecast) {
    const Appraisal appraisal(m_state, m_self, m_senses, forecast, m_temper);
    const int start = startSlot();
    const bool canWait = allows(forecast, std::nullopt);
    const int maxThreats = std::ranges::max(m_fatalThreats);
    const Spot goal = m_state.tiles.spotOf(m_goal);
    const int goalSteps = manhattanDistance(m_goal, m_self.cell());
    // While its goal is still the best, one who is on the way looks no further, and one who waits only as far as it
    // sees.
    const int stepsPastGoal =
        m_temper.readsOpponents ? never : (m_isWalking && goal != m_self.spot ? 0 : m_temper.sightSteps - 1);
    Visit best{m_self.spot};
    int bestScore = -never;
    // When the bot would get to the cell that the search is at.
    int slot = 0;
    const auto moveFrom = [&](const Visit& from, Stride stride) {
        const Move move = forecast.move(from.spot, stride);
        return holdsAt(move.departures, slot) ? move : Move{};
    };
    m_routes.search(forecast, m_random, heading(), moveFrom, [&](const Visit& visit) {
        slot = std::min(start + (visit.steps * forecast.slotsPerCell()), lastSlot);
        int bias = (visit.spot == goal ? loyaltyWorth : 0) - visit.cost;
        if (maxThreats > 0) {
            // Waiting in a bomb's line always looks safest against threats, until it is too late to choose.
            const bool lingers = !visit.firstStep && forecast.isBlasted(visit.spot);
            const int threats = lingers ? maxThreats : m_fatalThreats[placeOf(visit.firstStep)];
            bias -= threats > 0 ? threatenedCost + (threats * threatCost) : 0;
        }
        int score = appraisal.worthOf(visit.spot, slot, bestScore - bias) + bias;
        score -= score > bestScore && wasLetdown(visit.spot) ? letdownCost : 0;
        if (score > bestScore && (visit.firstStep || canWait)) {
            bestScore = score;
            best = visit;
        }
        if (best.spot == goal && visit.steps > best.steps + stepsPastGoal) {
            return false;
        }
        return appraisal.maxLeftAfter(visit.steps) + (visit.steps <= goalSteps ? loyaltyWorth : 0) > bestScore;
    });
    m_goal = m_state.tiles.cellOf(best.spot);
    return best.firstStep;
}

/// With no sure way out: makes for the cell that stays safe longest, or kicks a bomb out of the way.
std::optional<Direction> ArenaBot::stepInDespair(const Forecast& forecast) {
    constexpr int maxSteps = 8;
    Visit best{m_self.spot};
    int maxSafeSlots = -1;
    const auto moveFrom = [&](const Visit& from, Stride stride) {
        const Spot to = from.spot + stride;
        if (m_self.canKick && from.steps == 0 && m_state.tiles[to].hasBomb &&
            m_state.tiles[to].surface != Surface::Ice && m_state.tiles[to + stride].isFree()) {
            return Move{.cells = 1};
        }
        const int crossing = (from.steps * forecast.slotsPerCell()) + (forecast.slotsPerCell() / 2);
        const bool burns = holdsAt(forecast.deadly(to), 0) && holdsAt(forecast.deadly(to), crossing);
        return burns || !forecast.isOpen(to) ? Move{} : forecast.move(from.spot, stride);
    };
    m_routes.search(forecast, m_random, heading(), moveFrom, [&](const Visit& visit) {
        if (const int safeSlots = std::countr_zero(forecast.deadly(visit.spot)); safeSlots > maxSafeSlots) {
            maxSafeSlots = safeSlots;
            best = visit;
        }
        return visit.steps < maxSteps;
    });
    m_goal = m_state.tiles.cellOf(best.spot);
    return best.firstStep;
}

} // namespace gridfire::arena
