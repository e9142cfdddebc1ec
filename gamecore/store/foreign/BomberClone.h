#pragma once

#include "gamecore/store/foreign/Sketch.h"
#include "gamecore/store/foreign/Source.h"

namespace gridfire {

/// Whether it has rows that begin with "#", and something that other games' grids lack: BomberClone's box, settings,
/// comments or ending.
bool isBomberCloneMap(const QString& name, const QString& text);

Sketch readBomberCloneMap(const Source& source, const QString& text, const Game& game);

} // namespace gridfire
