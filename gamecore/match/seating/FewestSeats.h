#pragma once

#include "gamecore/model/parts/Missions.h"

namespace gridfire {

/// Returns how many seats a round of this level needs. One plays a mission even if its game otherwise takes two.
inline int fewestSeatsOn(const Game& game, const Level& level) {
    return missionOf(game, level) ? 1 : game.info().seats.min;
}

} // namespace gridfire
