#pragma once

#include "gamecore/games/arena/bot/BotMemory.h"
#include "gamecore/games/arena/bot/Traps.h"

namespace gridfire::arena {

/// Decides whether the bot presses its bomb key now, and what for. `traps` must be those that it has without doing so,
/// and become those that it has after what it decides.
BombAction chooseBombAction(Senses& senses, Traps& traps, BotMemory& memory);

} // namespace gridfire::arena
