#pragma once

#include "gamecore/store/formats/XmlElement.h"

namespace gridfire {

class JsonValue;

/// A map, tileset or template in Tiled's JSON as the element that its XML would be, so that one reader serves both.
/// Throws JsonError.
XmlElement elementOfTiledJson(const JsonValue& root, const QString& name);

/// A tileset or template in either form. Throws ForeignError.
XmlElement parseTiledFile(const QByteArray& bytes, const QString& name);

} // namespace gridfire
