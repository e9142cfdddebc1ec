#include "gamecore/store/formats/tiled/TiledLayers.h"

#include "gamecore/store/formats/tiled/TiledProperties.h"
#include "gamecore/store/io/TextDecoding.h"

namespace gridfire {
namespace {

constexpr int maxLayers = 256;
/// For sizes and places in cells or pixels. Sums of a few of them still fit an int.
constexpr int farthest = 100'000'000;

int lengthOf(const XmlElement& element, QStringView key, std::optional<long long> fallback = {}) {
    return static_cast<int>(element.integer(key, 0, farthest, fallback));
}

} // namespace

TiledLayers::TiledLayers(const XmlElement& map) {
    if (const QString orientation = map[u"orientation"].trimmed().toLower();
        !orientation.isEmpty() && orientation != "orthogonal") {
        map.fail(phrase("Store", "the map is %1, and only orthogonal maps can be read").arg(excerptOf(orientation)));
    }
    if (!map.has(u"width") && map.has(u"tilecount")) {
        throw FormatError(phrase("Store", "it is a Tiled tileset: open the map that uses it"));
    }
    tileSize = QSize(static_cast<int>(map.integer(u"tilewidth", 1, farthest)),
                     static_cast<int>(map.integer(u"tileheight", 1, farthest)));
    const bool isInfinite = map.integer(u"infinite", 0, 1, 0) == 1;
    if (!isInfinite) {
        area = QRect(0, 0, static_cast<int>(map.integer(u"width", 1, farthest)),
                     static_cast<int>(map.integer(u"height", 1, farthest)));
        checkSize(area.width(), area.height());
    }
    gather(map, {});
    if (isInfinite) {
        findArea(map);
    }
    warnAbout(warnings, m_hidden, phrase("Store", "these layers are hidden, and count all the same: %1"));
    warnAbout(warnings, m_properties, phrase("Store", "these properties of layers are left out: %1"));
    warnAbout(warnings, m_pictures, phrase("Store", "these image layers are left out: %1"));
}

void TiledLayers::spend(long long count, const XmlElement& user) {
    m_tiles += count;
    if (m_tiles > maxTiles) {
        user.fail(phrase("Store", "the map is too large: the limit is %1×%1 cells, and %2 tiles in all layers")
                      .arg(maxLevelSide)
                      .arg(maxTiles));
    }
}

void TiledLayers::gather(const XmlElement& group, const TiledLayer& inherited) {
    for (const XmlElement& element : group.children) {
        const QString name = element[u"name"].left(maxLevelSide).trimmed();
        if (element.is(u"imagelayer")) {
            m_pictures.push_back(name);
        }
        if (!element.is(u"layer") && !element.is(u"objectgroup") && !element.is(u"group")) {
            continue;
        }
        if (element.integer(u"visible", 0, 1, 1) == 0 || (element.has(u"opacity") && element.real(u"opacity") == 0)) {
            m_hidden.push_back(name);
        }
        std::ranges::copy(std::views::keys(propertiesOf(element)), std::back_inserter(m_properties));
        TiledLayer layer{.element = &element,
                         .name = name,
                         .hints = QStringList{name, element[u"class"].trimmed()} + inherited.hints,
                         .offset = inherited.offset + QPointF(element.real(u"offsetx"), element.real(u"offsety"))};
        layer.hints.removeAll(QString());
        if (layer.offset.manhattanLength() > farthest) {
            element.fail(phrase("Store", "the layer's offset is too large"));
        }
        if (element.is(u"group")) {
            gather(element, layer);
            continue;
        }
        if (layers.size() == maxLayers) {
            element.fail(phrase("Store", "the map has too many layers: the limit is %1").arg(maxLayers));
        }
        if (name.isEmpty() || std::ranges::count(layers, name, &TiledLayer::name) > 0) {
            layer.name = (name.isEmpty() ? "layer" : name) + " (" + QString::number(layers.size() + 1) + ')';
        }
        if (layer.hasTiles()) {
            const QPointF offset(layer.offset.x() / tileSize.width(), layer.offset.y() / tileSize.height());
            const QPoint origin(static_cast<int>(element.integer(u"x", -farthest, farthest, 0)),
                                static_cast<int>(element.integer(u"y", -farthest, farthest, 0)));
            layer.patches = readPatches(element, origin + offset.toPoint());
        }
        layers.push_back(std::move(layer));
    }
}

std::vector<TilePatch> TiledLayers::readPatches(const XmlElement& layer, QPoint shift) {
    const XmlElement* data = layer.child(u"data");
    if (data == nullptr) {
        layer.fail(phrase("Store", "\"%1\" is missing").arg("data"));
    }
    std::vector<TilePatch> patches;
    const auto read = [&](const XmlElement& holder, QRect part) {
        spend(static_cast<long long>(part.width()) * part.height(), holder);
        patches.push_back({part.translated(shift), readTileData(holder, *data, part.width() * part.height())});
    };
    for (const XmlElement& chunk : data->children) {
        if (chunk.is(u"chunk")) {
            read(chunk, {static_cast<int>(chunk.integer(u"x", -farthest, farthest)),
                         static_cast<int>(chunk.integer(u"y", -farthest, farthest)), lengthOf(chunk, u"width"),
                         lengthOf(chunk, u"height")});
        }
    }
    // An empty layer of an infinite map has a size, and neither chunks nor tiles.
    const bool isEmpty = area.isNull() && data->children.empty() && data->text.trimmed().isEmpty();
    if (patches.empty() && !isEmpty) {
        read(*data, {0, 0, lengthOf(layer, u"width", area.width()), lengthOf(layer, u"height", area.height())});
    }
    return patches;
}

void TiledLayers::findArea(const XmlElement& map) {
    for (const TiledLayer& layer : layers) {
        for (const TilePatch& patch : layer.patches) {
            patch.forEachTile([this](QPoint cell, Gid /*gid*/) { area |= QRect(cell, cell); });
        }
    }
    if (area.isNull()) {
        map.fail(phrase("Store", "the map is infinite and has no tiles, so it has no size"));
    }
    checkSize(area.width(), area.height());
}

} // namespace gridfire
