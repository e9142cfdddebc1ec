#pragma once

#include "gamecore/store/formats/XmlElement.h"
#include "gamecore/store/formats/sketch/Sketch.h"

/// What a level has besides cells and objects travels in the custom properties of a Tiled map, in both directions.
namespace gridfire {

using PropertyTexts = std::map<QString, QString>;

/// The custom properties of a map, tile or object.
PropertyTexts propertiesOf(const XmlElement& element);

struct TiledProperty {
    enum class Type : std::uint8_t { Text, Number, Flag };

    QString name;
    QString text;
    Type type = Type::Text;
};
using TiledProperties = std::vector<TiledProperty>;

TiledProperties propertiesOfLevel(const Level& level, const Schema& schema);
TiledProperties propertiesOfObject(const LevelObject& object, const Schema& schema);

struct MapHead {
    /// Without terrain and objects.
    LoadedLevel loaded;
    /// Objects up to this id may share a number, since they did when they were exported.
    int lastOriginal = 0;
    /// Whether Gridfire exported the map.
    bool isOurs = false;
};

/// For a map that is not from Gridfire, the level is one of `game`, and is called `name` unless the map says otherwise.
MapHead readMapProperties(PropertyTexts properties, const std::string& name, const Game& game, const Catalog& catalog);

/// The details of an object with these properties.
Details detailsOf(PropertyTexts properties);

} // namespace gridfire
