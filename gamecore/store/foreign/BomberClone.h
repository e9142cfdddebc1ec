#pragma once

#include "gamecore/store/foreign/Sketch.h"
#include "gamecore/store/foreign/Source.h"

namespace gridfire {

/// Whether there is nothing but comments, settings and rows of "#", "@" and spaces.
bool isBomberCloneMap(const QString& text);

Sketch readBomberCloneMap(const Source& source, const QString& text, const Game& game);

} // namespace gridfire
