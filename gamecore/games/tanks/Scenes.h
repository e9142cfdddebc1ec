#pragma once

#include "gamecore/games/tanks/rules/State.h"

namespace gridfire::tanks {

Scene sceneOf(const State& state);
Scene previewOf(const Level& level);

} // namespace gridfire::tanks
