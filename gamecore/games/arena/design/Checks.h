#pragma once

#include "gamecore/model/Level.h"
#include "gamecore/model/Problem.h"
#include "gamecore/model/Seat.h"

namespace gridfire::arena {

/// Errors first, then warnings.
Problems checkLevel(const Level& level);

/// A lone player wins by killing every monster, so there must be one, and none may be sealed in. The level has no
/// errors.
Result<> checkWinnableAlone(const Level& level, Seat seat);

} // namespace gridfire::arena
