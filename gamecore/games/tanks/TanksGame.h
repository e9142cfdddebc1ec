#pragma once

#include "gamecore/model/Game.h"

namespace gridfire::tanks {

/// The maze shooter. docs/tanks.md has its rules.
const Game& game();

// The game is made of these parts, which Info.cpp, Scenes.cpp and the folder `design` define.
GameInfo describeTanks();
Scene previewOf(const Level& level);
Problems checkLevel(const Level& level);

/// Every base is in reach of some start of a level without errors, but perhaps only of one whose seat is empty.
Result<> checkBasesAreInReach(const Level& level, SeatSet seats);

// These options of a level are also settings of the generator.
PropertySpec versionOption();
PropertySpec difficultyOption();

} // namespace gridfire::tanks
