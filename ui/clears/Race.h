#pragma once

#include "gamecore/model/parts/Missions.h"

namespace gridfire {

/// The ghost that a player has chosen to race. The choice lasts from try to try, but holds for one level only, so that
/// no ghost gives the next mission away unasked.
class Race {
public:
    void choose(const Level& level, std::optional<Clear> clear) {
        m_level = level;
        m_clear = std::move(clear);
    }

    std::optional<Clear> ghostOn(const Level& level) const { return level == m_level ? m_clear : std::nullopt; }

private:
    Level m_level;
    std::optional<Clear> m_clear;
};

} // namespace gridfire
