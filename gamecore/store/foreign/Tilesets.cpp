#include "gamecore/store/foreign/Tilesets.h"

#include "gamecore/store/Files.h"
#include "gamecore/store/TextDecoding.h"
#include "gamecore/store/Translate.h"
#include "gamecore/store/foreign/TiledJson.h"

#include <QFileInfo>

namespace gridfire {
namespace {

constexpr int mostFiles = 128;
constexpr auto mostGid = std::numeric_limits<std::uint32_t>::max();

QPointF anchorOf(const QString& alignment) {
    if (alignment.isEmpty() || alignment == "unspecified") {
        return Traits().anchor;
    }
    const auto part = [&](const char* low, const char* high) {
        return alignment.contains(low) ? 0.0 : (alignment.contains(high) ? 1.0 : 0.5);
    };
    return {part("left", "right"), part("top", "bottom")};
}

template <typename Read>
auto within(const QString& path, Read read) {
    try {
        return read();
    } catch (const ForeignError& error) {
        throw ForeignError(inFile(path, error.cause));
    }
}

} // namespace

void Traits::inherit(const Traits& parent) {
    type = type.isEmpty() ? parent.type : type;
    properties.insert(parent.properties.begin(), parent.properties.end());
    anchor = parent.anchor;
    isLost = isLost || parent.isLost;
}

Traits traitsOf(const Element& element) {
    Traits traits{.type = element[u"type"].trimmed(), .properties = propertiesOf(element)};
    traits.type = traits.type.isEmpty() ? element[u"class"].trimmed() : traits.type;
    // Before tiles had types, people gave them a property of that name.
    if (const auto property = traits.properties.find("type");
        traits.type.isEmpty() && property != traits.properties.end()) {
        traits.type = property->second.trimmed();
        traits.properties.erase(property);
    }
    return traits;
}

Tilesets::Tilesets(const Element& map, const Folder& folder) : m_folder(folder), m_tilesets(readAll(map, {})) {}

std::optional<Element> Tilesets::load(const QString& path, const QString& name) {
    if (++m_files > mostFiles) {
        throw ForeignError(phrase("Store", "it refers to too many other files: the limit is %1").arg(mostFiles));
    }
    const Result<QByteArray> bytes = m_folder.read(path);
    if (!bytes) {
        m_missing.push_back(phrase("Store", "a %1 cannot be read (%2)").arg(name).arg(bytes.error()));
        return std::nullopt;
    }
    m_bytes += bytes->size();
    if (m_bytes > mostLevelMiB * bytesPerMiB) {
        throw ForeignError(phrase("Store", "the files that it refers to are too large: the limit is %1 MiB for all")
                               .arg(mostLevelMiB));
    }
    return within(path, [&] { return parseTiledFile(*bytes, name); });
}

Tilesets::Tileset Tilesets::readTileset(const Element& element) {
    Tileset tileset{.common = {.anchor = anchorOf(element[u"objectalignment"].trimmed().toLower())},
                    .count = element.integer(u"tilecount", 0, mostGid, 0)};
    for (const Element& tile : element.children) {
        if (tile.is(u"tile")) {
            tileset.tiles[static_cast<std::uint32_t>(tile.integer(u"id", 0, mostGid))] = traitsOf(tile);
        }
    }
    return tileset;
}

Tilesets::ByGid Tilesets::readAll(const Element& holder, const QString& base) {
    ByGid tilesets;
    for (const Element& element : holder.children) {
        if (!element.is(u"tileset")) {
            continue;
        }
        Tileset& tileset = tilesets[static_cast<std::uint32_t>(element.integer(u"firstgid", 1, mostGid, 1))];
        const QString source = element[u"source"];
        const QString path = QFileInfo(source).isAbsolute() ? source : base + source;
        if (source.isEmpty()) {
            tileset = readTileset(element);
        } else if (const std::optional<Element> file = load(path, "tileset")) {
            tileset = within(path, [&] { return readTileset(*file); });
        } else {
            tileset.common.isLost = true;
        }
    }
    return tilesets;
}

Traits Tilesets::find(const ByGid& tilesets, Gid gid, const Element& user) {
    // A map that a script wrote may have numbers and no tileset at all.
    if (tilesets.empty()) {
        return {};
    }
    if (const auto after = tilesets.upper_bound(gid.id()); after != tilesets.begin()) {
        const auto& [first, tileset] = *std::prev(after);
        const auto tile = tileset.tiles.find(gid.id() - first);
        if (tile != tileset.tiles.end() || tileset.count == 0 || std::cmp_less(gid.id() - first, tileset.count)) {
            Traits traits = tile != tileset.tiles.end() ? tile->second : Traits();
            traits.inherit(tileset.common);
            return traits;
        }
    }
    user.fail(phrase("Store", "no tileset has the tile %1").arg(gid.id()));
}

Traits Tilesets::tile(Gid gid, const Element& user) const {
    return find(m_tilesets, gid, user);
}

const Tilesets::Template& Tilesets::templateAt(const QString& path) {
    const auto [entry, isNew] = m_templates.try_emplace(path);
    Template& found = entry->second;
    if (!isNew) {
        return found;
    }
    const std::optional<Element> file = load(path, "template");
    found.traits.isLost = !file;
    if (const Element* object = file ? file->child(u"object") : nullptr) {
        within(path, [&] {
            found = {*object, traitsOf(*object)};
            if (const Gid gid{static_cast<std::uint32_t>(object->integer(u"gid", 0, mostGid, 0))}; gid.id() != 0) {
                found.traits.inherit(find(readAll(*file, path.left(path.lastIndexOf('/') + 1)), gid, *object));
            }
        });
    }
    return found;
}

} // namespace gridfire
