#pragma once

#include "gamecore/model/Game.h"

namespace gridfire::arena {

/// Arena's schema, and all that it tells users about itself.
GameInfo describeArena();

} // namespace gridfire::arena
