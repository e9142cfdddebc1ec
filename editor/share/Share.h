#pragma once

#include "gamecore/model/Catalog.h"

class QWidget;

/// The ways to show a level to a friend without sending a file of it. Each says over `parent` what it has done.
namespace gridfire {

/// Puts the level on the clipboard as one line of text, which the launcher imports when it is pasted there.
void copyAsLine(QWidget* parent, const Level& level, const Catalog& catalog);

/// Asks where, and writes a PNG of the level.
void askExportPicture(QWidget* parent, const Level& level, const Game& game);

} // namespace gridfire
