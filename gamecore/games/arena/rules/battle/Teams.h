#pragma once

#include "gamecore/model/Game.h"

namespace gridfire::arena {

/// The team of each of Arena's seats on this level. Unless it is played in its starts' teams, that is the seat's
/// number.
PerSeat<int> teamsOn(const Level& level);

/// The match's teams, or else the level's. If those would leave a battle without rivals, everybody is on their own.
PerSeat<int> teamsIn(const RoundSetup& setup);

} // namespace gridfire::arena
