#pragma once

#include "gamecore/model/Game.h"

namespace gridfire::squads {

/// The team game. docs/squads.md has its rules.
const Game& game();

// The game is made of these parts, which Info.cpp, Scenes.cpp and the folder `design` define.
GameInfo describeSquads();
Scene previewOf(const Level& level);
Problems checkLevel(const Level& level);

} // namespace gridfire::squads
