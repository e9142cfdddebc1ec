#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Numbers the rings of the level and starts the first countdown. With 0 seconds the ring never closes. Returns the
/// cells that fall one by one after the whole rings.
std::vector<WallChange> setUpRing(State& state, int seconds, RingShape shape, Random random);

/// Walls up the next ring once its countdown has ended, and starts the next countdown.
void closeRingIfDue(State& state);

constexpr int countdownAfter(int countdownTicks) {
    return std::max(countdownTicks * 3 / 4, minRingTicks);
}

/// Whether the next closing takes this cell. Pits that border the level stay, as the outside does.
inline bool isInNextRing(const State& state, const Tile& tile) {
    return tile.ground < Ground::Rim && tile.ring <= state.ring.closed + 1 &&
           (tile.ring > 0 || tile.surface != Surface::Pit);
}

} // namespace gridfire::arena
