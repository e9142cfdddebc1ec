#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Lays the crown on the level's place for it, or else where the longest walk from a start is shortest.
void placeCrown(State& state, const Level& level);

/// Does nothing unless the player wears it.
void knockOffCrown(State& state, const Player& player);

/// Crowns whoever has reached it, and counts the wearer's time.
void updateCrown(State& state);

} // namespace gridfire::arena
