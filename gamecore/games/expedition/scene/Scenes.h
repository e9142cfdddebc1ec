#pragma once

#include "gamecore/games/expedition/rules/State.h"

namespace gridfire::expedition {

Scene sceneOf(const State& state);
Scene previewOf(const Level& level);

} // namespace gridfire::expedition
