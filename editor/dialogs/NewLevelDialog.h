#pragma once

#include "gamecore/store/library/Library.h"

class QWidget;

namespace gridfire {

/// Lets the user choose a game, of which `game` is offered first, and an empty room or one of its templates. The level
/// that it makes is not saved yet. Its name is free in the pack at `packPath`, or else among the loose levels.
void askNewLevel(QWidget* parent, const Game& game, const Library& library, const std::function<void(Level)>& onCreate,
                 const QString& packPath = {});

} // namespace gridfire
