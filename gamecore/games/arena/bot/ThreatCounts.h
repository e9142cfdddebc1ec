#pragma once

#include "gamecore/games/arena/bot/Senses.h"

namespace gridfire::arena {

/// For each step that the bot could take, and for waiting, how many of the bombs that opponents could put would make
/// that fatal. A bot that does not read its opponents, or that is bold, counts none.
class ThreatCounts {
public:
    ThreatCounts(Senses& senses, BombAction action, bool isBold) {
        if (!senses.profile().readsOpponents || isBold) {
            return;
        }
        const Cell here = senses.self().cell();
        for (const Threat& threat : senses.threats()) {
            const Forecast& forecast = senses.foresee(Caution::Hopeful, action, &threat);
            m_counts.back() += senses.survivesStep(forecast, std::nullopt) ? 0 : 1;
            for (const Direction step : allDirections) {
                // A step that the bomb merely blocks leaves the bot where it is, to think again.
                const bool isMerelyBlocked = threat.cell == here.next(step) && threat.putIn == 0 &&
                                             holdsAt(forecast.survivable(here), forecast.slotsPerCell());
                m_counts[static_cast<std::size_t>(step)] +=
                    isMerelyBlocked || senses.survivesStep(forecast, step) ? 0 : 1;
            }
        }
    }

    int of(std::optional<Direction> step) const {
        return step ? m_counts[static_cast<std::size_t>(*step)] : m_counts.back();
    }
    int min() const { return std::ranges::min(m_counts); }
    int max() const { return std::ranges::max(m_counts); }

private:
    std::array<int, allDirections.size() + 1> m_counts{};
};

} // namespace gridfire::arena
