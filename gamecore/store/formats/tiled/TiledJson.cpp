#include "gamecore/store/formats/tiled/TiledJson.h"

#include <QHash>

namespace gridfire {
namespace {

using Type = JsonTape::Type;

bool isScalar(const JsonValue& value) {
    return value.type() != Type::Array && value.type() != Type::Object;
}

class Converter {
public:
    XmlElement convert(const JsonValue& value, const QString& name) {
        XmlElement element = begin(value, name);
        const JsonObject object = value.object();
        for (const auto& [key, member] : object.leftOver()) {
            add(element, toQString(foldKeyword(key)), member);
        }
        if (name == "layer") {
            finishLayer(element);
        } else if (element.has(u"image")) {
            moveImageToChild(element);
        }
        return element;
    }

private:
    XmlElement begin(const JsonValue& value, const QString& name) {
        if (++m_elements > XmlElement::maxInFile) {
            value.fail(phrase("Store", "it has too many elements: the limit is %1").arg(XmlElement::maxInFile));
        }
        const JsonCursor::Place place = m_cursor.moveTo(value);
        return {.name = name, .line = place.line, .column = place.column};
    }

    void add(XmlElement& element, const QString& key, const JsonValue& value) {
        static const QHash<QString, QString> lists{
            {"layers", "layer"}, {"tilesets", "tileset"}, {"tiles", "tile"}, {"objects", "object"}};
        static const QStringList shapes{"polygon", "polyline", "text", "point", "ellipse", "capsule"};
        if (key == "data") {
            addData(element, value);
        } else if (key == "chunks") {
            XmlElement data = begin(value, "data");
            for (const JsonValue& chunk : value.elements()) {
                data.children.push_back(convert(chunk, "chunk"));
            }
            element.children.push_back(std::move(data));
        } else if (key == "properties") {
            element.children.push_back(properties(value));
        } else if (lists.contains(key)) {
            addList(element, lists.value(key), value);
        } else if (shapes.contains(key)) {
            if (!isScalar(value) || value.scalar() == "true") {
                element.children.push_back(begin(value, key));
            }
        } else if ((key == "object" || key == "tileset" || key == "tileoffset") && value.type() == Type::Object) {
            element.children.push_back(convert(value, key));
        } else if (value.type() == Type::Boolean && key != "value") {
            element.attributes.emplace_back(key, value.scalar() == "true" ? "1" : "0");
        } else if (value.type() != Type::Null && (isScalar(value) || key == "value")) {
            element.attributes.emplace_back(key, toQString(value.scalar()));
        }
    }

    /// Before version 1.2, Tiled wrote tiles and properties as objects, by id and by name.
    void addList(XmlElement& element, const QString& name, const JsonValue& list) {
        if (name == "tile" && list.type() == Type::Object) {
            const JsonObject byId = list.object();
            for (const auto& [id, tile] : byId.leftOver()) {
                element.children.push_back(convert(tile, name));
                element.children.back().attributes.emplace_back("id", toQString(id));
            }
            return;
        }
        for (const JsonValue& each : list.elements()) {
            element.children.push_back(convert(each, name));
        }
    }

    XmlElement properties(const JsonValue& value) {
        XmlElement all = begin(value, "properties");
        if (value.type() != Type::Object) {
            addList(all, "property", value);
            return all;
        }
        const JsonObject byName = value.object();
        for (const auto& [name, member] : byName.leftOver()) {
            all.children.push_back(begin(member, "property"));
            all.children.back().attributes = {{"name", toQString(name)}, {"value", toQString(member.scalar())}};
        }
        return all;
    }

    /// A list of numbers is CSV inside its brackets.
    void addData(XmlElement& element, const JsonValue& value) {
        XmlElement data = begin(value, "data");
        const std::string_view source = value.source();
        data.text = toQString(value.type() == Type::Array ? source.substr(1, source.size() - 2) : value.text());
        if (element.is(u"chunk")) {
            element.text = data.text;
        } else {
            element.children.push_back(std::move(data));
        }
    }

    static void moveImageToChild(XmlElement& holder) {
        XmlElement image{.name = "image",
                         .attributes = {{"source", holder[u"image"]}},
                         .line = holder.line,
                         .column = holder.column};
        for (const QString side : {"width", "height"}) {
            if (const QString key = "image" + side; holder.has(key)) {
                image.attributes.emplace_back(side, holder[key]);
            }
        }
        holder.children.push_back(std::move(image));
    }

    static void finishLayer(XmlElement& layer) {
        const QString type = layer[u"type"].trimmed().toLower();
        if (type != "tilelayer" && type != "objectgroup" && type != "imagelayer" && type != "group") {
            layer.fail(unknownKeyword(type, "tilelayer, objectgroup, imagelayer, group"));
        }
        layer.name = type == "tilelayer" ? "layer" : type;
        for (XmlElement& child : layer.children) {
            if (child.is(u"data")) {
                child.attributes = {{"encoding", layer.has(u"encoding") ? layer[u"encoding"] : "csv"},
                                    {"compression", layer[u"compression"]}};
            }
        }
    }

    JsonCursor m_cursor;
    int m_elements = 0;
};

} // namespace

XmlElement elementOfTiledJson(const JsonValue& root, const QString& name) {
    return Converter().convert(root, name);
}

XmlElement parseTiledFile(const QByteArray& bytes, const QString& name) {
    const QString text = decodeLeniently(bytes);
    if (QStringView(text).trimmed().startsWith(u'{')) {
        return orRefuse(readJson(bytes, [&](const JsonValue& root) { return elementOfTiledJson(root, name); }));
    }
    // The file could be any on the computer, so nothing of it is quoted unless it is what it should be.
    if (rootNameOf(text).compare(name, Qt::CaseInsensitive) != 0) {
        throw FormatError(missingMarkError(bytes).value_or(phrase("Store", "it is not a Tiled %1").arg(name)));
    }
    return parseXml(bytes);
}

} // namespace gridfire
