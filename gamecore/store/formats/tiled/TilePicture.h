#pragma once

#include "gamecore/model/Schema.h"

#include <QByteArray>

namespace gridfire {

/// One tile of the tileset that an exported map has: a terrain, or an object with what it cannot do without.
using TileContent = std::variant<const TerrainKind*, LevelObject>;

inline constexpr int tilePixels = 48;
inline constexpr int tileColumns = 8;

std::vector<TileContent> tilesOf(const Schema& schema);

/// The tiles as a PNG: plain shapes with their names on them. The store has no painter, and any game has to do.
QByteArray pictureOfTiles(const std::vector<TileContent>& tiles, const Schema& schema);

} // namespace gridfire
