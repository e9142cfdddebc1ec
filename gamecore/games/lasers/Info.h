#pragma once

#include "gamecore/games/lasers/rules/Piece.h"
#include "gamecore/model/Game.h"

namespace gridfire::lasers {

Phrase labelOf(Kind kind);
Phrase labelOf(Side side);

GameInfo describeLasers();

} // namespace gridfire::lasers
