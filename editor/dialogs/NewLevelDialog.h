#pragma once

#include "gamecore/store/library/Library.h"

class QWidget;

namespace gridfire {

/// Lets the user choose an empty room or one of the game's templates. The level that it makes is not saved yet.
void askNewLevel(QWidget* parent, const Game& game, const Library& library, const std::function<void(Level)>& onCreate);

} // namespace gridfire
