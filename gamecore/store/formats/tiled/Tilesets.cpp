#include "gamecore/store/formats/tiled/Tilesets.h"

#include "gamecore/store/formats/tiled/TiledJson.h"
#include "gamecore/store/io/Files.h"
#include "gamecore/store/io/TextDecoding.h"

#include <QFileInfo>
#include <QtEndian>

#include <cmath>

namespace gridfire {
namespace {

constexpr int maxFiles = 128;
constexpr auto maxFirstGid = std::numeric_limits<std::uint32_t>::max();

QPointF anchorOf(const QString& alignment) {
    if (alignment.isEmpty() || alignment == "unspecified") {
        return TiledTile().anchor;
    }
    const auto part = [&](const char* low, const char* high) {
        return alignment.contains(low) ? 0.0 : (alignment.contains(high) ? 1.0 : 0.5);
    };
    return {part("left", "right"), part("top", "bottom")};
}

QString folderOf(const QString& path) {
    return path.left(std::max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

QString pathFrom(const QString& base, const QString& source) {
    return QFileInfo(source).isAbsolute() ? source : base + source;
}

/// None for a picture in another format.
std::optional<QSizeF> sizeOfPng(const QByteArray& bytes) {
    constexpr int widthAt = 16;
    constexpr int heightAt = 20;
    if (!bytes.startsWith("\x89PNG") || bytes.size() < heightAt + 4) {
        return std::nullopt;
    }
    return QSizeF(qFromBigEndian<quint32>(bytes.constData() + widthAt),
                  qFromBigEndian<quint32>(bytes.constData() + heightAt));
}

} // namespace

void Traits::inherit(const Traits& parent) {
    type = type.isEmpty() ? parent.type : type;
    properties.insert(parent.properties.begin(), parent.properties.end());
    isLost = isLost || parent.isLost;
}

QSizeF pixelSizeOf(const XmlElement& element) {
    return {element.real(u"width"), element.real(u"height")};
}

Traits traitsOf(const XmlElement& element) {
    Traits traits{.type = element[u"class"].trimmed(), .properties = propertiesOf(element)};
    traits.type = traits.type.isEmpty() ? element[u"type"].trimmed() : traits.type;
    // Before tiles had types, people gave them a property of that name.
    if (const auto property = traits.properties.find("type");
        traits.type.isEmpty() && property != traits.properties.end()) {
        traits.type = property->second.trimmed();
        traits.properties.erase(property);
    }
    return traits;
}

Tilesets::Tilesets(const XmlElement& map, const Folder& folder) : m_folder(folder), m_tilesets(readAll(map, {})) {}

std::optional<XmlElement> Tilesets::load(const QString& path, const QString& name) {
    if (++m_files > maxFiles) {
        throw FormatError(phrase("Store", "it refers to too many other files: the limit is %1").arg(maxFiles));
    }
    const Result<QByteArray> bytes = m_folder.read(path);
    if (!bytes) {
        m_missing.push_back(phrase("Store", "a %1 cannot be read (%2)").arg(name).arg(bytes.error()));
        return std::nullopt;
    }
    m_bytes += bytes->size();
    if (m_bytes > maxLevelMiB * bytesPerMiB) {
        throw FormatError(
            phrase("Store", "the files that it refers to are too large: the limit is %1 MiB for all").arg(maxLevelMiB));
    }
    return withinFile(path, [&] { return parseTiledFile(*bytes, name); });
}

Tilesets::Tileset Tilesets::readTileset(const XmlElement& element, const QString& base) {
    Tileset tileset{.common = {.anchor = anchorOf(element[u"objectalignment"].trimmed().toLower()),
                               .size = {element.real(u"tilewidth"), element.real(u"tileheight")},
                               .fillsCell = element[u"tilerendersize"] == "grid"},
                    .count = element.integer(u"tilecount", 0, maxFirstGid, 0),
                    .margin = element.real(u"margin"),
                    .spacing = element.real(u"spacing")};
    if (const XmlElement* offset = element.child(u"tileoffset")) {
        tileset.common.offset = {offset->real(u"x"), offset->real(u"y")};
    }
    if (const XmlElement* image = element.child(u"image")) {
        tileset.image = pathFrom(base, (*image)[u"source"]);
    }
    for (const XmlElement& child : element.children) {
        if (child.is(u"tile")) {
            TiledTile& tile = tileset.tiles[static_cast<std::uint32_t>(child.integer(u"id", 0, maxFirstGid))];
            tile = tileset.common;
            tile.traits = traitsOf(child);
            // In a collection of pictures, each tile has the size of its own, or of the part of it that it names.
            if (const XmlElement* image = child.child(u"image")) {
                tile.size = pixelSizeOf(child).isEmpty() ? pixelSizeOf(*image) : pixelSizeOf(child);
            }
        }
    }
    return tileset;
}

/// Tiled cuts the tiles from the picture as it is today, which may have grown since the count was written.
void Tilesets::countFromImage(Tileset& tileset) {
    const Result<QByteArray> bytes =
        tileset.image && ++m_files <= maxFiles ? m_folder.read(*tileset.image) : failure({});
    tileset.image.reset();
    if (!bytes) {
        return;
    }
    const std::optional<QSizeF> image = sizeOfPng(*bytes);
    const auto along = [&](double pixels, double tile) {
        return std::floor((pixels - tileset.margin + tileset.spacing) / std::max(tile + tileset.spacing, 1.0));
    };
    const QSizeF tile = tileset.common.size;
    const double count =
        image ? along(image->width(), tile.width()) * along(image->height(), tile.height()) : maxFirstGid;
    tileset.count = static_cast<long long>(std::clamp<double>(count, static_cast<double>(tileset.count), maxFirstGid));
}

Tilesets::ByGid Tilesets::readAll(const XmlElement& holder, const QString& base) {
    ByGid tilesets;
    for (const XmlElement& element : holder.children) {
        if (!element.is(u"tileset")) {
            continue;
        }
        Tileset& tileset = tilesets[static_cast<std::uint32_t>(element.integer(u"firstgid", 1, maxFirstGid, 1))];
        const QString source = element[u"source"];
        const QString path = pathFrom(base, source);
        if (source.isEmpty()) {
            tileset = readTileset(element, base);
        } else if (const std::optional<XmlElement> file = load(path, "tileset")) {
            tileset = withinFile(path, [&] { return readTileset(*file, folderOf(path)); });
        } else {
            tileset.common.traits.isLost = true;
        }
    }
    return tilesets;
}

TiledTile Tilesets::find(ByGid& tilesets, Gid gid, const XmlElement& user) {
    // A map that a script wrote may have numbers and no tileset at all.
    if (tilesets.empty()) {
        return {};
    }
    if (const auto after = tilesets.upper_bound(gid.id()); after != tilesets.begin()) {
        auto& [first, tileset] = *std::prev(after);
        const std::uint32_t id = gid.id() - first;
        if (const auto tile = tileset.tiles.find(id); tile != tileset.tiles.end()) {
            return tile->second;
        }
        if (tileset.count > 0 && std::cmp_greater_equal(id, tileset.count)) {
            countFromImage(tileset);
        }
        if (tileset.count == 0 || std::cmp_less(id, tileset.count)) {
            return tileset.common;
        }
    }
    user.fail(phrase("Store", "no tileset has the tile %1").arg(gid.id()));
}

TiledTile Tilesets::tile(Gid gid, const XmlElement& user) {
    return find(m_tilesets, gid, user);
}

const Tilesets::Template& Tilesets::templateAt(const QString& path) {
    const auto [entry, isNew] = m_templates.try_emplace(path);
    Template& found = entry->second;
    if (!isNew) {
        return found;
    }
    const std::optional<XmlElement> file = load(path, "template");
    found.traits.isLost = !file;
    if (const XmlElement* object = file ? file->child(u"object") : nullptr) {
        found = withinFile(path, [&] {
            Template read{*object, traitsOf(*object), gidOf(*object)};
            if (read.gid.id() != 0) {
                ByGid own = readAll(*file, folderOf(path));
                read.tile = find(own, read.gid, *object);
            }
            return read;
        });
    }
    return found;
}

} // namespace gridfire
