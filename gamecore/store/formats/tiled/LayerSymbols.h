#pragma once

#include "gamecore/store/formats/tiled/TiledLayers.h"
#include "gamecore/store/formats/tiled/Tilesets.h"

namespace gridfire {

/// Gives the tiles and objects of one layer of a Tiled map their symbols in the sketch. A meaning comes from the type;
/// failing that from the layer's name; then from an object's name; and the bottom layer is floor.
class LayerSymbols {
public:
    /// By the number of each tile, how often the layer has it.
    using TileUses = std::map<std::uint32_t, int>;

    /// What tells one tile or object from another.
    struct Labels {
        std::uint32_t tile = 0;
        QString name;
        QString templateName;

        bool operator<(const Labels& other) const {
            return std::tie(tile, name, templateName) < std::tie(other.tile, other.name, other.templateName);
        }
    };

    LayerSymbols(Sketch& sketch, const Legend& legend, const TiledLayer& layer, bool isBottom, const TileUses& uses);

    std::uint8_t placeOf(const Traits& traits, const Labels& labels);

private:
    Guess guessOf(const QStringList& hints) const;
    Guess guessByLayer(const Traits& traits, const QString& hint) const;
    Symbol symbolOf(const Traits& traits, const Labels& labels);
    Symbol symbolOfType(const Traits& traits) const;
    Symbol symbolOfName(const Traits& traits, const Labels& labels);
    Symbol symbolOfTile(const Traits& traits, std::uint32_t tile);
    bool hasRoom() const;

    Sketch& m_sketch;
    const Legend& m_legend;
    const TiledLayer& m_layer;
    bool m_isBottom;
    Guess m_layerGuess;
    /// Whether a tile without a type is a symbol of its own, and is named in a warning.
    bool m_doubtsTiles = false;
    /// The tiles and names that are symbols of their own. The rest share the layer's.
    std::set<std::uint32_t> m_listedTiles;
    std::set<QString> m_listedNames;
    std::map<std::tuple<QString, bool, Labels>, std::uint8_t> m_places;
};

} // namespace gridfire
