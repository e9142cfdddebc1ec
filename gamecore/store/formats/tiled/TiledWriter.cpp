#include "gamecore/store/formats/tiled/TiledWriter.h"

#include "gamecore/store/formats/LevelParts.h"
#include "gamecore/store/formats/tiled/TiledProperties.h"
#include "gamecore/store/io/Files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QXmlStreamWriter>

namespace gridfire {
namespace {

/// A part of a map, in the terms that Tiled's XML and JSON share.
struct Part {
    /// The XML element, and the JSON list that it goes in.
    QString element;
    std::string list;
    /// Attributes in XML, members in JSON.
    TiledProperties fields;
    TiledProperties properties;
    std::vector<Part> parts;
    /// For a tile layer: one text of numbers and commas a row.
    json::Parts rows;
};

TiledProperty number(const QString& name, qsizetype value) {
    return {name, QString::number(value), TiledProperty::Type::Number};
}

const char* typeNameOf(const TiledProperty& property) {
    constexpr std::array names{"string", "int", "bool"};
    return names[static_cast<std::size_t>(property.type)];
}

std::vector<Value> choicesOf(const PropertySpec& spec) {
    constexpr int maxNumbers = 16;
    std::vector<Value> values;
    if (const auto* range = std::get_if<NumberType>(&spec.type); range != nullptr && spec.identifies) {
        for (int number = range->min; number <= std::min(range->max, range->min + maxNumbers - 1); ++number) {
            values.emplace_back(number);
        }
    } else if (const auto* type = std::get_if<KeywordType>(&spec.type); type != nullptr && spec.required) {
        std::ranges::transform(type->keywords, std::back_inserter(values), &Keyword::id);
    }
    return values;
}

std::vector<TileContent> tilesOf(const Schema& schema) {
    std::vector<TileContent> tiles;
    tiles.reserve(schema.terrain.size());
    for (const TerrainKind& kind : schema.terrain) {
        tiles.emplace_back(&kind);
    }
    for (const ObjectKind& kind : schema.objects) {
        const auto spec =
            std::ranges::find_if(kind.properties, [](const PropertySpec& each) { return !choicesOf(each).empty(); });
        if (spec == kind.properties.end()) {
            tiles.emplace_back(LevelObject{kind.id});
            continue;
        }
        for (const Value& value : choicesOf(*spec)) {
            tiles.emplace_back(LevelObject{.kind = kind.id, .properties = {{spec->key, value}}});
        }
    }
    return tiles;
}

/// The picture is named after its content, so that another version's export never changes how older maps look.
QString pictureName(const Level& level, const QByteArray& picture) {
    constexpr int digits = 6;
    const QByteArray digest = QCryptographicHash::hash(picture, QCryptographicHash::Sha256).toHex().left(digits);
    return "gridfire-" + toQString(level.game) + '-' + QString::fromLatin1(digest) + ".png";
}

Part tilesetOf(const Level& level, const Schema& schema, const std::vector<TileContent>& tiles, const QString& picture,
               TiledSyntax syntax) {
    const qsizetype rows = (std::ssize(tiles) + tileColumns - 1) / tileColumns;
    const int width = tileColumns * tilePixels;
    Part tileset{"tileset",
                 "tilesets",
                 {number("firstgid", 1),
                  {"name", "Gridfire " + toQString(level.game)},
                  number("tilewidth", tilePixels),
                  number("tileheight", tilePixels),
                  number("tilecount", rows * tileColumns),
                  number("columns", tileColumns)}};
    if (syntax == TiledSyntax::Xml) {
        tileset.parts.push_back(
            {"image", {}, {{"source", picture}, number("width", width), number("height", rows * tilePixels)}});
    } else {
        tileset.fields.insert(tileset.fields.end(), {{"image", picture},
                                                     number("imagewidth", width),
                                                     number("imageheight", rows * tilePixels),
                                                     number("margin", 0),
                                                     number("spacing", 0)});
    }
    for (qsizetype id = 0; id < std::ssize(tiles); ++id) {
        const auto* object = std::get_if<LevelObject>(&tiles[id]);
        const QString type = object != nullptr ? wordForKind(object->kind, schema)
                                               : toQString(std::get<const TerrainKind*>(tiles[id])->id);
        tileset.parts.push_back({"tile",
                                 "tiles",
                                 {number("id", id), {"type", type}},
                                 object != nullptr ? propertiesOfObject(*object, schema) : TiledProperties()});
    }
    return tileset;
}

/// The tile that shows this very object, or else the first of its kind.
qsizetype gidShowing(const LevelObject& object, const std::vector<TileContent>& tiles) {
    qsizetype gid = 0;
    for (qsizetype id = 0; id < std::ssize(tiles); ++id) {
        const auto* shown = std::get_if<LevelObject>(&tiles[id]);
        if (shown != nullptr && shown->kind == object.kind &&
            (gid == 0 || std::ranges::includes(object.properties, shown->properties))) {
            gid = id + 1;
        }
    }
    return gid;
}

Part layerOf(const QString& element, const QString& type, int id, const QString& name, TiledSyntax syntax) {
    Part layer{element, "layers", {number("id", id), {"name", name}}};
    if (syntax == TiledSyntax::Json) {
        layer.fields.insert(layer.fields.end(), {{"type", type},
                                                 number("x", 0),
                                                 number("y", 0),
                                                 number("opacity", 1),
                                                 {"visible", "true", TiledProperty::Type::Flag}});
    }
    return layer;
}

Part terrainOf(const Level& level, const Schema& schema, TiledSyntax syntax) {
    Part layer = layerOf("layer", "tilelayer", 1, "Terrain", syntax);
    layer.fields.insert(layer.fields.end(),
                        {number("width", level.terrain.width()), number("height", level.terrain.height())});
    for (int y = 0; y < level.terrain.height(); ++y) {
        QStringList gids;
        for (const char symbol : level.terrain.row(y)) {
            gids.push_back(QString::number(schema.findTerrain(symbol) - schema.terrain.data() + 1));
        }
        layer.rows.push_back(gids.join(',').toStdString());
    }
    return layer;
}

Part objectsOf(const Level& level, const Schema& schema, const std::vector<TileContent>& tiles, TiledSyntax syntax) {
    Part layer = layerOf("objectgroup", "objectgroup", 2, "Objects", syntax);
    std::map<std::string, QString> types;
    for (const ObjectKind& kind : schema.objects) {
        types[kind.id] = wordForKind(kind.id, schema);
    }
    for (const LevelObject& object : level.objects) {
        layer.parts.push_back({"object",
                               "objects",
                               {number("id", std::ssize(layer.parts) + 1),
                                {"type", types[object.kind]},
                                number("gid", gidShowing(object, tiles)),
                                number("x", qsizetype{object.at.x} * tilePixels),
                                number("y", (qsizetype{object.at.y} + 1) * tilePixels),
                                number("width", tilePixels),
                                number("height", tilePixels)},
                               propertiesOfObject(object, schema)});
        if (syntax == TiledSyntax::Json) {
            TiledProperties& fields = layer.parts.back().fields;
            fields.insert(fields.end(),
                          {{"name", ""}, number("rotation", 0), {"visible", "true", TiledProperty::Type::Flag}});
        }
    }
    return layer;
}

Part mapOf(const Level& level, const Schema& schema, const QString& picture, TiledSyntax syntax) {
    const std::vector<TileContent> tiles = tilesOf(schema);
    Part map{"map",
             {},
             {{"version", "1.8"},
              {"orientation", "orthogonal"},
              {"renderorder", "right-down"},
              number("width", level.terrain.width()),
              number("height", level.terrain.height()),
              number("tilewidth", tilePixels),
              number("tileheight", tilePixels),
              {"infinite", syntax == TiledSyntax::Xml ? "0" : "false", TiledProperty::Type::Flag},
              number("nextlayerid", 3),
              number("nextobjectid", std::ssize(level.objects) + 1)},
             propertiesOfLevel(level, schema),
             {tilesetOf(level, schema, tiles, picture, syntax), terrainOf(level, schema, syntax),
              objectsOf(level, schema, tiles, syntax)}};
    if (syntax == TiledSyntax::Json) {
        map.fields.insert(map.fields.begin(), {"type", "map"});
    }
    return map;
}

void writeXml(QXmlStreamWriter& xml, const Part& part) {
    xml.writeStartElement(part.element);
    for (const TiledProperty& field : part.fields) {
        xml.writeAttribute(field.name, field.text);
    }
    if (!part.properties.empty()) {
        xml.writeStartElement("properties");
        for (const TiledProperty& property : part.properties) {
            xml.writeEmptyElement("property");
            xml.writeAttribute("name", property.name);
            if (property.type != TiledProperty::Type::Text) {
                xml.writeAttribute("type", typeNameOf(property));
            }
            xml.writeAttribute("value", property.text);
        }
        xml.writeEndElement();
    }
    if (!part.rows.empty()) {
        QStringList rows;
        std::ranges::transform(part.rows, std::back_inserter(rows), toQString);
        xml.writeStartElement("data");
        xml.writeAttribute("encoding", "csv");
        xml.writeCharacters('\n' + rows.join(",\n") + '\n');
        xml.writeEndElement();
    }
    for (const Part& inner : part.parts) {
        writeXml(xml, inner);
    }
    xml.writeEndElement();
}

QByteArray xmlOf(const Part& map) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    writeXml(xml, map);
    xml.writeEndDocument();
    return bytes;
}

std::string jsonOf(const Part& part, int depth) {
    const auto valueOf = [](const TiledProperty& field) {
        return field.type != TiledProperty::Type::Text ? field.text.toStdString()
                                                       : json::quoted(field.text.toStdString());
    };
    json::Parts members;
    for (const TiledProperty& field : part.fields) {
        members.push_back(json::member(field.name.toStdString(), valueOf(field)));
    }
    json::Parts properties;
    for (const TiledProperty& property : part.properties) {
        properties.push_back(json::object({json::member("name", json::quoted(property.name.toStdString())),
                                           json::member("type", json::quoted(typeNameOf(property))),
                                           json::member("value", valueOf(property))}));
    }
    const bool isLeaf = part.list == "tiles" || part.list == "objects";
    if (!properties.empty()) {
        members.push_back(
            json::member("properties", isLeaf ? json::list(properties) : json::tallList(properties, depth + 1)));
    }
    std::map<std::string, json::Parts> lists;
    if (part.element == "layer" || part.element == "objectgroup") {
        lists[part.rows.empty() ? "objects" : "data"] = part.rows;
    }
    for (const Part& inner : part.parts) {
        lists[inner.list].push_back(jsonOf(inner, depth + 2));
    }
    for (const auto& [key, elements] : lists) {
        members.push_back(json::member(key, json::tallList(elements, depth + 1)));
    }
    return isLeaf ? json::object(members) : json::tallObject(members, depth);
}

} // namespace

Result<> saveTiledMap(const QString& path, TiledSyntax syntax, const Level& level, const Catalog& catalog,
                      const TilePainter& paint) {
    if (const Result<QByteArray> storable = writeLevelJson(level, catalog); !storable) {
        return failure(inFile(path, storable.error()));
    }
    const Schema schema = withSpecies(catalog.gameOf(level).info().schema, level);
    const QByteArray picture = paint(tilesOf(schema), schema);
    const QString name = pictureName(level, picture);
    const Part map = mapOf(level, schema, name, syntax);
    const QByteArray bytes = syntax == TiledSyntax::Xml ? xmlOf(map) : QByteArray::fromStdString(jsonOf(map, 0) + '\n');
    if (bytes.size() > maxLevelMiB * bytesPerMiB) {
        return failure(inFile(path, tooLarge(maxLevelMiB)));
    }
    // The picture first, so that there is never a map without it.
    const QString picturePath = QFileInfo(path).dir().filePath(name);
    const bool hadPicture = QFileInfo::exists(picturePath);
    Result<> saved = saveFile(picturePath, picture, path);
    saved = saved ? saveFile(path, bytes) : saved;
    if (!saved && !hadPicture) {
        QFile::remove(picturePath);
    }
    return saved;
}

} // namespace gridfire
