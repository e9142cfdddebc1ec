#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Gives each item that lies under a player to that player.
void collectItems(State& state);

} // namespace gridfire::arena
