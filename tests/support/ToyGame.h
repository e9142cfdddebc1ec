#pragma once

#include "gamecore/model/Game.h"

namespace gridfire::test {

/// Coins, a game as unlike Arena as can be, which keeps the seam honest: it is played in turns, by choices, and has
/// secrets. Two pawns step about and take coins of random worth. Each knows only its own purse. When the coins are
/// gone, or after forty moves, the fuller purse wins.
const Game& toyGame();

Level toyLevel();

} // namespace gridfire::test
