#pragma once

#include "gamecore/model/Catalog.h"

#include <QString>

#include <functional>

namespace gridfire {

enum class TiledSyntax { Xml, Json };

/// One tile of an exported map's tileset: a terrain, or an object with the property that tells it from its like.
using TileContent = std::variant<const TerrainKind*, LevelObject>;

/// Paints the tiles as a PNG, in rows of `tileColumns`. The store has no painter, so a program that exports brings one.
using TilePainter = std::function<QByteArray(const std::vector<TileContent>&, const Schema&)>;
inline constexpr int tilePixels = 48;
inline constexpr int tileColumns = 8;

/// Writes a map with its tileset inside, and beside it the picture of the tiles, which all maps of a game share.
/// Errors name the file.
Result<> saveTiledMap(const QString& path, TiledSyntax syntax, const Level& level, const Catalog& catalog,
                      const TilePainter& paint);

} // namespace gridfire
