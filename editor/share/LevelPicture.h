#pragma once

#include "gamecore/model/Game.h"

#include <QImage>

namespace gridfire {

/// Draws the whole level in its theme, with its name, game and author beneath. It need not be finished.
QImage levelPicture(const Level& level, const Game& game);

} // namespace gridfire
