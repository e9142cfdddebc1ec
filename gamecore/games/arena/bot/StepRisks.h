#pragma once

#include "gamecore/games/arena/bot/Senses.h"

namespace gridfire::arena {

/// What rivals could do about each step that the bot could take, and about its waiting. A bot that does not read its
/// opponents, or that is reckless, sees no risk.
class StepRisks {
public:
    StepRisks(Senses& senses, BombAction action) {
        if (senses.profile().readsOpponents && senses.nerve() < Nerve::Reckless) {
            weigh(senses, action);
        }
    }

    /// In the points of Appraisal.
    int costOf(std::optional<Direction> step) const {
        return step ? m_costs[static_cast<std::size_t>(*step)] : m_costs.back();
    }
    bool hasSafeChoice() const { return std::ranges::min(m_costs) == 0; }

private:
    /// The four steps, and then waiting.
    using PerChoice = std::array<int, allDirections.size() + 1>;

    void weigh(Senses& senses, BombAction action);
    void weighBlockade(Senses& senses, BombAction action, std::span<const Ploy> threats);

    PerChoice m_costs{};
};

} // namespace gridfire::arena
