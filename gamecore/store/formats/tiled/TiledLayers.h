#pragma once

#include "gamecore/store/formats/tiled/TileData.h"

#include <QRect>

namespace gridfire {

/// A rectangle of tiles: a whole layer, or a chunk of an infinite map.
struct TilePatch {
    QRect area;
    std::vector<Gid> tiles;

    /// Calls `visit(cell, gid)` for each tile that is not empty.
    template <typename Visit>
    void forEachTile(Visit visit) const {
        for (int index = 0; index < std::ssize(tiles); ++index) {
            if (tiles[index].id() != 0) {
                visit(QPoint(area.x() + (index % area.width()), area.y() + (index / area.width())), tiles[index]);
            }
        }
    }
};

/// A tile layer or an object layer, taken out of its groups.
struct TiledLayer {
    const XmlElement* element = nullptr;
    /// No two layers have the same.
    QString name;
    /// What may tell its meaning, the most telling first: its name and class, then those of its groups.
    QStringList hints;
    /// In pixels. The patches have it already.
    QPointF offset;
    std::vector<TilePatch> patches;

    bool hasTiles() const { return element->is(u"layer"); }
};

/// The geometry of an orthogonal map.
struct TiledLayers {
    /// As many tiles as 32 full layers have; chunks and the cells that objects cover count too.
    static constexpr int maxTiles = 32 * 256 * 256;

    /// Throws FormatError. `map` must outlive this.
    explicit TiledLayers(const XmlElement& map);

    /// Takes `count` from what is left of the limit.
    void spend(long long count, const XmlElement& user);

    QSizeF tileSize;
    /// The cells that become the level: all, or of an infinite map those around its tiles.
    QRect area;
    /// From the bottom up.
    std::vector<TiledLayer> layers;
    std::vector<Phrase> warnings;

private:
    void gather(const XmlElement& group, const TiledLayer& inherited);
    std::vector<TilePatch> readPatches(const XmlElement& layer, QPoint shift);
    void findArea(const XmlElement& map);

    long long m_tiles = 0;
    QStringList m_hidden;
    QStringList m_pictures;
    QStringList m_properties;
};

} // namespace gridfire
