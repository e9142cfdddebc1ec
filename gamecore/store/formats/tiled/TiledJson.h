#pragma once

#include "gamecore/store/formats/XmlElement.h"

namespace gridfire {

/// A map, tileset or template in Tiled's JSON as the element that its XML would be, so that one reader serves both.
/// Throws FormatError.
XmlElement elementOfTiledJson(const JsonValue& root, const QString& name);

/// A tileset or template in either form. Throws FormatError.
XmlElement parseTiledFile(const QByteArray& bytes, const QString& name);

} // namespace gridfire
