#pragma once

#include "gamecore/store/library/Library.h"

class QWidget;

namespace gridfire {

/// Offers an empty room, the game's templates and its generator, with a picture, and gives a level that is not saved
/// yet.
void askNewLevel(QWidget* parent, const Game& game, const Library& library, const std::function<void(Level)>& onCreate);

} // namespace gridfire
