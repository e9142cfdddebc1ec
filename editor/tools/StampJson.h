#pragma once

#include "editor/tools/Paint.h"
#include "gamecore/model/Catalog.h"

#include <QByteArray>

namespace gridfire {

/// Writes a stamp as a level file, so that it passes between programs. Its holes are floor there, and are also listed
/// under the key "holes".
Result<QByteArray> writeStampJson(const Stamp& stamp, const Game& game, const Catalog& catalog);

/// Any level is also a stamp.
Stamp stampOfLevel(const Level& level, const Schema& schema);

/// The stamp as a level, with floor in its holes.
Level levelOfStamp(const Stamp& stamp, const Game& game);

} // namespace gridfire
