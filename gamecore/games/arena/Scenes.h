#pragma once

#include "gamecore/games/arena/rules/State.h"
#include "gamecore/model/Level.h"

namespace gridfire::arena {

/// Everybody sees the same. Nobody sees what boxes hide, or which curse is which.
Scene sceneOf(const State& state);

Scene previewOf(const Level& level);

} // namespace gridfire::arena
