#pragma once

#include "gamecore/model/Level.h"
#include "gamecore/model/Problem.h"

namespace gridfire::squads {

Problems checkLevel(const Level& level);

} // namespace gridfire::squads
