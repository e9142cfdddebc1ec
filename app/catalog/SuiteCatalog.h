#pragma once

#include "gamecore/store/formats/tiled/TiledWriter.h"

namespace gridfire {

/// Every game of the suite, with the formats of its level files. Only a program that writes levels needs a painter.
Catalog suiteCatalog(const TilePainter& paintTiles = {});

} // namespace gridfire
