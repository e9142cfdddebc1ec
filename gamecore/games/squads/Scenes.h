#pragma once

#include "gamecore/games/squads/rules/State.h"

namespace gridfire::squads {

/// The same for every viewer: nobody is told what a mystery is, or how large a bomb.
Scene sceneOf(const State& state, Viewer viewer);

Scene previewOf(const Level& level);

} // namespace gridfire::squads
