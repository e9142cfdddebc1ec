#pragma once

#include "gamecore/model/Game.h"

namespace gridfire::squads {

GameInfo describeSquads();

} // namespace gridfire::squads
