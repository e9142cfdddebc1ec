#pragma once

#include "gamecore/model/Level.h"
#include "gamecore/model/Problem.h"

namespace gridfire::expedition {

Problems checkRoom(const Level& level);

/// A room that is played by itself ends only with its last enemy, so none may be behind walls. It has no errors.
Result<> checkEnemiesAreInReach(const Level& level);

} // namespace gridfire::expedition
