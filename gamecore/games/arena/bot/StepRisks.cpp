#include "gamecore/games/arena/bot/StepRisks.h"

namespace gridfire::arena {
namespace {

/// A choice that one bomb could make fatal costs more than anything is worth, and more again for each such bomb.
constexpr int threatenedCost = 150;
constexpr int threatCost = 30;
constexpr int contestedCost = 100;

} // namespace

/// Repeats the forecast with each of the rivals' ploys in turn, and counts those that leave a choice no way out.
void StepRisks::weigh(Senses& senses, BombAction action) {
    const Cell here = senses.self().cell();
    const std::span<const Ploy> threats = senses.threats(action);
    PerChoice counts{};
    for (const Ploy& threat : threats) {
        const Forecast& forecast = senses.foresee(Caution::Hopeful, action, &threat);
        counts.back() += senses.survivesStep(forecast, std::nullopt) ? 0 : 1;
        for (const Direction step : allDirections) {
            // A step that the bomb merely blocks leaves the bot where it is, to think again.
            const bool isMerelyBlocked = threat.charge.spot == here.next(step) && threat.charge.arrivesIn == 0 &&
                                         holdsAt(forecast.survivable(here), forecast.slotsPerCell());
            counts[static_cast<std::size_t>(step)] += isMerelyBlocked || senses.survivesStep(forecast, step) ? 0 : 1;
        }
    }
    std::ranges::transform(counts, m_costs.begin(),
                           [](int count) { return count > 0 ? threatenedCost + (count * threatCost) : 0; });
    if (senses.nerve() == Nerve::Wary && !threats.empty()) {
        weighBlockade(senses, action, threats);
    }
}

/// Several bombs can do what no single one can. So one more forecast shuts every cell that a rival could bomb, from the
/// moment that they could. A choice that needs such a cell to get out of a blast is a race that the bot may lose.
void StepRisks::weighBlockade(Senses& senses, BombAction action, std::span<const Ploy> threats) {
    const Cell here = senses.self().cell();
    const Forecast& forecast = senses.foreseeBlockade(action, threats);
    m_costs.back() += senses.survivesStep(forecast, std::nullopt) ? 0 : contestedCost;
    for (const Direction step : allDirections) {
        const bool isInBlast = (forecast.deadly(here) | forecast.deadly(here.next(step))) != 0;
        m_costs[static_cast<std::size_t>(step)] +=
            isInBlast && !senses.survivesStep(forecast, step) ? contestedCost : 0;
    }
}

} // namespace gridfire::arena
