#pragma once

#include "gamecore/model/Game.h"

namespace gridfire::tanks {

GameInfo describeTanks();

// Options of a level that are also settings of the generator.
PropertySpec versionOption();
PropertySpec difficultyOption();

} // namespace gridfire::tanks
