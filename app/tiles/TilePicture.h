#pragma once

#include "gamecore/store/formats/tiled/TiledWriter.h"

namespace gridfire {

/// A TilePainter that serves any game, with plain shapes and their names. Its text needs a QGuiApplication.
QByteArray paintTiles(const std::vector<TileContent>& tiles, const Schema& schema);

} // namespace gridfire
