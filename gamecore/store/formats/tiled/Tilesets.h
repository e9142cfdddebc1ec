#pragma once

#include "gamecore/store/formats/tiled/TileData.h"
#include "gamecore/store/formats/tiled/TiledProperties.h"

#include <QPointF>
#include <QSizeF>

namespace gridfire {

/// What a tile or an object says of itself, or has from its template or its tile.
struct Traits {
    /// Takes from `parent` whatever is not said here.
    void inherit(const Traits& parent);

    QString type;
    PropertyTexts properties;
    /// Whether its tileset or template is missing, so that it may have a type that is not known.
    bool isLost = false;
};

Traits traitsOf(const XmlElement& element);
QSizeF pixelSizeOf(const XmlElement& element);

/// A tile of a tileset, and how Tiled draws it.
struct TiledTile {
    Traits traits;
    /// The point of a tile object that its position names, in parts of its size from the top left.
    QPointF anchor{0, 1};
    /// In pixels. Empty if it is not known.
    QSizeF size{0, 0};
    /// How far its picture is moved, in pixels at its own size.
    QPointF offset;
    /// Whether a tile layer scales it to the size of a cell.
    bool fillsCell = false;
};

/// The tilesets and templates of one map, inside it or in files beside it.
class Tilesets {
public:
    Tilesets(const XmlElement& map, const Folder& folder);

    /// Refuses, at `user`, a number that no tileset has.
    TiledTile tile(Gid gid, const XmlElement& user);

    struct Template {
        XmlElement object;
        /// Without those of its tile, which an instance can replace.
        Traits traits;
        Gid gid;
        TiledTile tile;
    };
    const Template& templateAt(const QString& path);

    /// One for each file that could not be read.
    const std::vector<Phrase>& missing() const { return m_missing; }

private:
    struct Tileset {
        /// Those that say something of their own.
        std::map<std::uint32_t, TiledTile> tiles;
        TiledTile common;
        /// As the file declares it; 0 if it is not known.
        long long count = 0;
        /// The path of its picture, until that has been asked how many tiles it holds.
        std::optional<QString> image;
        double margin = 0;
        double spacing = 0;
    };
    /// By the number of their first tile.
    using ByGid = std::map<std::uint32_t, Tileset>;

    ByGid readAll(const XmlElement& holder, const QString& base);
    std::optional<XmlElement> load(const QString& path, const QString& name);
    static Tileset readTileset(const XmlElement& element, const QString& base);
    void countFromImage(Tileset& tileset);
    TiledTile find(ByGid& tilesets, Gid gid, const XmlElement& user);

    const Folder& m_folder;
    std::vector<Phrase> m_missing;
    int m_files = 0;
    qint64 m_bytes = 0;
    std::map<QString, Template> m_templates;
    ByGid m_tilesets;
};

} // namespace gridfire
