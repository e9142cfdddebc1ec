#pragma once

#include "gamecore/store/foreign/Element.h"
#include "gamecore/store/foreign/Sketch.h"

namespace gridfire {

/// A Tiled map as a level of `game`, or of the game that it was exported from. Throws ForeignError.
Sketch readTiledMap(const Element& map, const Source& source, const Game& game, const Catalog& catalog);

} // namespace gridfire
