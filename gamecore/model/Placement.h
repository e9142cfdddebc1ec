#pragma once

#include "gamecore/model/Level.h"
#include "gamecore/model/Problem.h"

#include <functional>

namespace gridfire {

/// For a game whose objects each need a cell of floor to themselves: an error for each that has none.
Problems checkPlaces(const Level& level, const std::function<bool(Cell)>& isFloor);

} // namespace gridfire
