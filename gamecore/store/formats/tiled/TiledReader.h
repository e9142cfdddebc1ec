#pragma once

#include "gamecore/store/formats/XmlElement.h"
#include "gamecore/store/formats/sketch/Sketch.h"

namespace gridfire {

/// A Tiled map as a level of `game`, or of the game that it was exported from. Each tile and object that `legend` names
/// gets a symbol of its own. Throws ForeignError.
Sketch readTiledMap(const XmlElement& map, const Source& source, const Game& game, const Catalog& catalog,
                    const Legend& legend);

} // namespace gridfire
