#include "gamecore/store/formats/tiled/TiledFormat.h"

#include "gamecore/store/formats/tiled/LayerSymbols.h"
#include "gamecore/store/formats/tiled/TiledJson.h"
#include "gamecore/store/formats/tiled/TiledObject.h"

#include <QHash>

#include <cmath>

namespace gridfire {
namespace {

/// As far from the grid as a level file may put an object.
constexpr double farthestCell = 1'000'000;
/// Objects copy the properties of their tiles and templates, so a small file could ask for very many.
constexpr qsizetype maxPropertyLetters = 8'000'000;

std::optional<Cell> cellHolding(QPointF point) {
    const bool isNear = std::abs(point.x()) <= farthestCell + 1 && std::abs(point.y()) <= farthestCell + 1;
    return isNear ? std::optional(Cell{qFloor(point.x()), qFloor(point.y())}) : std::nullopt;
}

class MapReader {
public:
    MapReader(const XmlElement& map, const Source& source, MapHead head, const Game& game, const Legend& legend)
        : m_layers(map), m_tilesets(map, source.folder), m_legend(legend), m_lastOriginal(head.lastOriginal),
          m_sketch(game, {}, {m_layers.area.width(), m_layers.area.height()}) {
        m_sketch.takeHead(std::move(head.loaded.level));
        m_sketch.warnings = std::move(head.loaded.warnings);
        m_sketch.hasGaps = true;
        m_sketch.isOurs = head.isOurs;
    }

    Sketch read() && {
        for (bool isBottom = true; const TiledLayer& layer : m_layers.layers) {
            layer.hasTiles() ? readTiles(layer, std::exchange(isBottom, false)) : readObjects(layer);
        }
        std::vector<Phrase>& warnings = m_sketch.warnings;
        warnings.insert(warnings.end(), m_layers.warnings.begin(), m_layers.warnings.end());
        for (const Phrase& missing : m_tilesets.missing()) {
            warnings.push_back(phrase("Store", "%1, so the types in it are not known").arg(missing));
            m_sketch.handicap = m_tilesets.missing().front();
        }
        warnAbout(warnings, m_withDrawings,
                  phrase("Store", "polygons, texts and lines are left out, on the layers %1"));
        warnAbout(warnings, m_withHiddenObjects,
                  phrase("Store", "hidden objects count all the same, on the layers %1"));
        warnAbout(
            warnings, m_withLargeTiles,
            phrase("Store", "tiles that are larger than a cell count only for the cell they are on, on the layers %1"));
        warnAbout(
            warnings, m_withShiftedTiles,
            phrase("Store",
                   "tiles that are drawn between cells count for the cell that holds their centre, on the layers %1"));
        return std::move(m_sketch);
    }

private:
    /// What all uses of one tile in a layer share.
    struct Stamp {
        Mark mark;
        QPoint shift;
    };

    int addDetails(const Traits& traits, const XmlElement& user, qsizetype uses = 1) {
        spendOnProperties(traits, user, uses);
        m_sketch.details.push_back(detailsOf(traits.properties));
        return static_cast<int>(m_sketch.details.size()) - 1;
    }

    void spendOnProperties(const Traits& traits, const XmlElement& user, qsizetype uses) {
        constexpr qsizetype lettersEach = 40;
        for (const auto& [name, text] : traits.properties) {
            m_propertyLetters += (name.size() + text.size() + lettersEach) * uses;
        }
        if (m_propertyLetters > maxPropertyLetters) {
            user.fail(phrase("Store", "its tiles and objects have too many properties"));
        }
    }

    /// How many cells from its own a tile is drawn. It stands on its cell's bottom left, and is moved by its offset.
    QPoint shiftOf(const TiledTile& tile, const TiledLayer& layer) {
        constexpr double aboutOneCell = 1.5;
        const QSizeF cell = m_layers.tileSize;
        const QSizeF natural = tile.size.isEmpty() ? cell : tile.size;
        const QSizeF drawn = tile.fillsCell ? cell : natural;
        const QSizeF size(drawn.width() / cell.width(), drawn.height() / cell.height());
        if (std::max(size.width(), size.height()) > aboutOneCell) {
            m_withLargeTiles.push_back(layer.name);
            return {};
        }
        // The layer's tiles have been moved by the whole cells of its offset already.
        const QPointF moved(layer.offset.x() / cell.width(), layer.offset.y() / cell.height());
        const QPointF shown = moved - moved.toPoint() +
                              QPointF((0.5 + (tile.offset.x() / natural.width())) * size.width(),
                                      1 + (((tile.offset.y() / natural.height()) - 0.5) * size.height()));
        if (isBetweenLines(shown.x() - 0.5) || isBetweenLines(shown.y() - 0.5)) {
            m_withShiftedTiles.push_back(layer.name);
        }
        const std::optional<Cell> centre = cellHolding(shown);
        if (!centre) {
            layer.element->fail(phrase("Store", "the layer's offset is too large"));
        }
        return {centre->x, centre->y};
    }

    void readTiles(const TiledLayer& layer, bool isBottom) {
        LayerSymbols::TileUses uses;
        for (const TilePatch& patch : layer.patches) {
            patch.forEachTile([&](QPoint /*cell*/, Gid gid) { ++uses[gid.id()]; });
            if (std::ssize(uses) > std::ssize(m_sketch.level.terrain.values()) + patch.area.width()) {
                layer.element->fail(phrase("Store", "the layer has more tiles than the map has cells"));
            }
        }
        LayerSymbols symbols(m_sketch, m_legend, layer, isBottom, uses);
        QHash<std::uint32_t, Stamp> stamps;
        for (const auto& [id, count] : uses) {
            const TiledTile tile = m_tilesets.tile({id}, *layer.element);
            const Traits& traits = tile.traits;
            const bool isCopied = !detailsOf(traits.properties).unknown.empty();
            const int details =
                traits.properties.empty() ? 0 : addDetails(traits, *layer.element, isCopied ? count : 1);
            stamps[id] = {{.details = details, .symbol = symbols.placeOf(traits, {.tile = id})},
                          shiftOf(tile, layer) - m_layers.area.topLeft()};
        }
        for (const TilePatch& patch : layer.patches) {
            patch.forEachTile([&](QPoint cell, Gid gid) {
                auto [mark, shift] = stamps.value(gid.id());
                mark.at = {cell.x() + shift.x(), cell.y() + shift.y()};
                mark.flip = gid.flip();
                m_sketch.add(mark);
            });
        }
    }

    std::vector<TiledObject> objectsOf(const TiledLayer& layer) {
        const QPointF origin = layer.offset - QPointF(m_layers.area.x() * m_layers.tileSize.width(),
                                                      m_layers.area.y() * m_layers.tileSize.height());
        std::vector<TiledObject> objects;
        for (const XmlElement& element : layer.element->children) {
            if (!element.is(u"object")) {
                continue;
            }
            if (++m_objects > Sketch::maxObjects) {
                element.fail(phrase("Store", "it has too many objects: the limit is %1").arg(Sketch::maxObjects));
            }
            TiledObject object(element, m_tilesets, origin, m_layers.tileSize);
            spendOnProperties(object.traits, element, 1);
            if (object.isDrawing()) {
                m_withDrawings.push_back(layer.name);
                continue;
            }
            if (object.isHidden) {
                m_withHiddenObjects.push_back(layer.name);
            }
            objects.push_back(std::move(object));
        }
        return objects;
    }

    void readObjects(const TiledLayer& layer) {
        const std::vector<TiledObject> objects = objectsOf(layer);
        LayerSymbols::TileUses uses;
        for (const TiledObject& object : objects) {
            if (object.tileId != 0) {
                ++uses[object.tileId];
            }
        }
        LayerSymbols symbols(m_sketch, m_legend, layer, false, uses);
        std::multimap<double, std::pair<const TiledObject*, Mark>> inDrawingOrder;
        const bool isTopDown = (*layer.element)[u"draworder"] != "index";
        for (const TiledObject& object : objects) {
            const std::optional<Cell> cell = cellHolding(object.centre());
            if (!cell) {
                object.element->fail(phrase("Store", "the object is far outside the map"));
            }
            const Mark mark{.at = *cell,
                            .details = addDetailsOf(object),
                            .symbol = symbols.placeOf(object.traits, {object.tileId, object.name, object.templateName}),
                            .flip = object.flip()};
            m_sketch.add(mark);
            inDrawingOrder.emplace(isTopDown ? object.element->real(u"y") : 0, std::pair(&object, mark));
        }
        for (const auto& [object, mark] : std::views::values(inDrawingOrder)) {
            cover(*object, mark);
        }
    }

    int addDetailsOf(const TiledObject& object) {
        Details details = detailsOf(object.traits.properties);
        details.age = static_cast<int>(object.element->integer(u"id", 0, std::numeric_limits<int>::max(), 0));
        details.keepsNumber = details.age <= m_lastOriginal && m_lastOriginal > 0;
        details.isRough = object.isRough();
        details.isCut = !QRectF({}, m_layers.area.size()).adjusted(-0.5, -0.5, 0.5, 0.5).contains(object.bounds());
        // A facing turns with the picture that shows it. Another game's object may be mirrored just to match its own.
        if (!object.isTile || !m_sketch.isOurs) {
            const PropertyTexts fixed = object.isTile ? propertiesOf(*object.element) : details.properties;
            std::ranges::copy(std::views::keys(fixed), std::inserter(details.unturned, details.unturned.end()));
        }
        m_sketch.details.push_back(std::move(details));
        return static_cast<int>(m_sketch.details.size()) - 1;
    }

    /// An object stands on the cell that holds its centre. As terrain it also covers the cells whose centres it holds.
    void cover(const TiledObject& object, const Mark& centre) {
        const QRectF within = object.bounds() & QRectF({}, m_layers.area.size());
        const QRect around(QPoint(qRound(within.left()), qRound(within.top())),
                           QPoint(qRound(within.right()) - 1, qRound(within.bottom()) - 1));
        const Size size = around.isEmpty() ? Size() : Size{around.width(), around.height()};
        m_layers.spend(size.area(), *object.element);
        for (const Cell offset : cellsOf(size)) {
            if (const Cell cell{around.x() + offset.x, around.y() + offset.y};
                cell == centre.at || object.covers(cell)) {
                m_sketch.marks.push_back({cell, Mark::terrainOnly, centre.symbol, centre.flip});
            }
        }
    }

    TiledLayers m_layers;
    Tilesets m_tilesets;
    const Legend& m_legend;
    int m_lastOriginal;
    Sketch m_sketch;
    /// The names of the layers that have these.
    QStringList m_withDrawings;
    QStringList m_withHiddenObjects;
    QStringList m_withLargeTiles;
    QStringList m_withShiftedTiles;
    int m_objects = 0;
    qsizetype m_propertyLetters = 0;
};

} // namespace

TiledFormat::TiledFormat(const Game& game, TiledSyntax syntax, TilePainter paint)
    : LevelFormat(&game, {syntax == TiledSyntax::Xml ? "tmx" : "tmj"},
                  syntax == TiledSyntax::Xml ? phrase("Store", "Tiled map") : phrase("Store", "Tiled JSON map")),
      m_syntax(syntax), m_paint(std::move(paint)) {}

Confidence TiledFormat::recognise(const Source& source, const Legend& /*legend*/) const {
    if (m_syntax == TiledSyntax::Xml) {
        // Other XML may be a tileset, or broken, and read() says so.
        return source.xmlRoot.isEmpty() ? Confidence::None
                                        : (source.xmlRoot == "map" ? Confidence::Likely : Confidence::Fallback);
    }
    const Result<JsonValue> root = source.json();
    const bool isTiled =
        root && (root->has("tilesets") || root->has("tilecount") || (root->has("tilewidth") && root->has("layers")));
    return isTiled ? Confidence::Likely : Confidence::None;
}

Likeness TiledFormat::likeness(const Source& source) const {
    const bool isMap = m_syntax == TiledSyntax::Json ? source.json()->has("layers")
                                                     : source.xmlRoot == "map" && (source.text.contains("tilewidth") ||
                                                                                   source.text.contains("<layer"));
    return isMap ? Likeness::Level : Likeness::None;
}

bool TiledFormat::isMeantAsLevel(const Source& source) const {
    return source.hasEnding("tmx");
}

LevelFormat::Reading TiledFormat::read(const Source& source, const Catalog& catalog, const Legend& legend) const {
    const XmlElement map =
        m_syntax == TiledSyntax::Xml ? parseXml(source.bytes) : elementOfTiledJson(*source.json(), "map");
    if (m_syntax == TiledSyntax::Xml && source.xmlRoot != "map") {
        throw FormatError(map.is(u"tileset") ? phrase("Store", "it is a Tiled tileset: open the map that uses it")
                                             : notALevel());
    }
    MapHead head = readMapProperties(propertiesOf(map), source.stem(), *game(), catalog);
    const Game& chosen = catalog.gameOf(head.loaded.level);
    return MapReader(map, source, std::move(head), chosen, legend).read();
}

Result<> TiledFormat::write(const QString& path, const Level& level, const Catalog& catalog) const {
    return saveTiledMap(path, m_syntax, level, catalog, m_paint);
}

} // namespace gridfire
