#pragma once

#include "gamecore/model/Level.h"
#include "gamecore/model/Problem.h"

namespace gridfire::lasers {

Problems checkSetup(const Level& level);

} // namespace gridfire::lasers
