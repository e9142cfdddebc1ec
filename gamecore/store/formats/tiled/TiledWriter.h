#pragma once

#include "gamecore/model/Catalog.h"

#include <QString>

namespace gridfire {

enum class TiledFormat { Xml, Json };

/// Writes a map with its tileset inside, and beside it the picture of the tiles, which all maps of a game share.
/// Errors name the file.
Result<> saveTiledMap(const QString& path, TiledFormat format, const Level& level, const Catalog& catalog);

} // namespace gridfire
