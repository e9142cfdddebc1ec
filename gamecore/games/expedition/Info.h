#pragma once

#include "gamecore/model/Game.h"

namespace gridfire::expedition {

GameInfo describeExpedition();

} // namespace gridfire::expedition
