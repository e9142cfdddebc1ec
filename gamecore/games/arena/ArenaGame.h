#pragma once

#include "gamecore/model/Game.h"

namespace gridfire::arena {

/// The Bomberman game. docs/arena.md has its rules.
const Game& game();

// The game is made of these parts, which Info.cpp and the folders `design` and `scene` define.
GameInfo describeArena();
Schema arenaSchema();
Scene previewOf(const Level& level);
Problems checkLevel(const Level& level);
const Generator& levelGenerator();
const Missions& arenaMissions();

/// A lone player wins by killing every monster, so there must be one, and none may be sealed in. The level has no
/// errors.
Result<> checkWinnableAlone(const Level& level, Seat seat);

} // namespace gridfire::arena
