#pragma once

#include "gamecore/model/Level.h"
#include "gamecore/model/Problem.h"

namespace gridfire::arena {

/// Errors first, then warnings.
Problems checkLevel(const Level& level);

} // namespace gridfire::arena
