#pragma once

#include "gamecore/model/Level.h"
#include "gamecore/model/Problem.h"

namespace gridfire::expedition {

Problems checkRoom(const Level& level);

} // namespace gridfire::expedition
