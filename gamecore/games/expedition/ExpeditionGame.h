#pragma once

#include "gamecore/model/Game.h"

namespace gridfire::expedition {

/// The co-operative roguelike. docs/expedition.md has its rules.
const Game& game();

// The game is made of these parts, which Info.cpp, Scenes.cpp and the folder `design` define.
GameInfo describeExpedition();
Scene previewOf(const Level& level);
Problems checkLevel(const Level& level);

/// A room that is played by itself ends only with its last enemy, so none may be behind walls. It has no errors.
Result<> checkEnemiesAreInReach(const Level& level);

} // namespace gridfire::expedition
