#pragma once

#include "gamecore/store/formats/Source.h"
#include "gamecore/store/formats/sketch/Sketch.h"

namespace gridfire {

/// Whether it has rows that begin with "#", and something that other games' grids lack: BomberClone's box, settings,
/// comments or ending.
bool isBomberCloneMap(const QString& name, const QString& text);

Sketch readBomberCloneMap(const Source& source, const QString& text, const Game& game);

} // namespace gridfire
