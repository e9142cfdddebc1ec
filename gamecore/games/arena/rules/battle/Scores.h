#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// What each player has made in a timed round: knock-outs, ticks with the crown, or painted cells.
PerSeat<int> scoresOf(const State& state);

/// Returns the number of the team that is ahead of all others, if one is. Teams that have quit do not count.
std::optional<int> leadingTeam(const State& state);

} // namespace gridfire::arena
