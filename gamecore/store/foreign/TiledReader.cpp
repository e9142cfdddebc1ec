#include "gamecore/store/foreign/TiledReader.h"

#include "gamecore/store/TextDecoding.h"
#include "gamecore/store/foreign/TiledLayers.h"
#include "gamecore/store/foreign/Tilesets.h"

#include <QHash>
#include <QtMath>

#include <cmath>

namespace gridfire {
namespace {

/// A map of one layer with more different tiles than this is not asked about tile by tile.
constexpr int mostTilesAsked = 24;
/// As far from the grid as a level file may put an object.
constexpr double farthestCell = 1'000'000;
/// Objects copy the properties of their tiles and templates, so a small file could ask for very many.
constexpr qsizetype mostPropertyLetters = 8'000'000;

/// In cells, the bounds of an object that is turned about its anchor, which stands at `position`.
QRectF areaOf(QPointF position, QSizeF size, QPointF anchor, double degrees, QSizeF tile) {
    const double cosine = std::cos(qDegreesToRadians(degrees));
    const double sine = std::sin(qDegreesToRadians(degrees));
    const QPointF toCentre((0.5 - anchor.x()) * size.width(), (0.5 - anchor.y()) * size.height());
    QRectF area(0, 0, (std::abs(size.width() * cosine) + std::abs(size.height() * sine)) / tile.width(),
                (std::abs(size.width() * sine) + std::abs(size.height() * cosine)) / tile.height());
    area.moveCenter({(position.x() + (toCentre.x() * cosine) - (toCentre.y() * sine)) / tile.width(),
                     (position.y() + (toCentre.x() * sine) + (toCentre.y() * cosine)) / tile.height()});
    return area;
}

class MapReader {
public:
    MapReader(const Element& map, const Source& source, MapHead head, const Game& game)
        : m_layers(map), m_tilesets(map, source.folder), m_lastOriginal(head.lastOriginal),
          m_sketch(game, {}, {m_layers.area.width(), m_layers.area.height()}) {
        head.loaded.level.terrain = std::move(m_sketch.level.terrain);
        m_sketch.level = std::move(head.loaded.level);
        m_sketch.warnings = std::move(head.loaded.warnings);
        m_sketch.hasGaps = true;
    }

    Sketch read() && {
        const auto bottom = std::ranges::find_if(m_layers.layers, &TiledLayer::hasTiles);
        m_bottom = bottom == m_layers.layers.end() ? nullptr : &*bottom;
        for (const TiledLayer& layer : m_layers.layers) {
            m_layerGuess = guessOf(layer.hints);
            m_symbols.clear();
            layer.hasTiles() ? readTiles(layer) : readObjects(layer);
        }
        std::vector<Phrase>& warnings = m_sketch.warnings;
        warnings.insert(warnings.end(), m_layers.warnings.begin(), m_layers.warnings.end());
        for (const Phrase& missing : m_tilesets.missing()) {
            warnings.push_back(phrase("Store", "%1, so the types in it are not known").arg(missing));
            m_sketch.handicap = m_tilesets.missing().front();
        }
        if (!m_shapes.isEmpty()) {
            warnings.push_back(
                phrase("Store", "texts and lines are left out, on the layers %1").arg(quotedList(m_shapes)));
        }
        return std::move(m_sketch);
    }

private:
    /// The first that is sure, or else the first that proposes anything.
    Guess guessOf(const QStringList& hints) const {
        Guess best;
        for (const QString& hint : hints) {
            Guess guess = hint.isEmpty() ? Guess() : guessMeaning(hint, m_sketch.schema());
            if (guess.isSure) {
                return guess;
            }
            best = best.word.isEmpty() ? guess : best;
        }
        return best;
    }

    /// A meaning comes from the type; failing that from the layer's name; failing that, the bottom layer is floor.
    Symbol symbolOf(const Traits& traits, const TiledLayer& layer, const QString& objectName) const {
        const Guess own = guessOf({traits.type});
        if (own.isSure) {
            return {.name = traits.type, .guess = own};
        }
        const Guess named = traits.type.isEmpty() ? guessOf({objectName}) : Guess();
        // "hunter" on the layer "Monsters" says more than its layer, and "Bob" on "Walls" says nothing.
        if (named.isSure && (!m_layerGuess.isSure || named.word == objectName)) {
            return {.name = objectName, .otherNames = {layer.name}, .guess = named};
        }
        Symbol symbol{.name = layer.name, .guess = m_layerGuess};
        if (!m_layerGuess.isSure && &layer == m_bottom) {
            symbol.guess = {"floor", !traits.isLost};
        } else if (!m_layerGuess.isSure) {
            const QString proposal = own.word.isEmpty() ? m_layerGuess.word : own.word;
            symbol.guess = {!proposal.isEmpty() ? proposal : (layer.hasTiles() ? "wall" : "ignore")};
        }
        if (traits.type.isEmpty()) {
            return symbol;
        }
        symbol.otherNames = {std::exchange(symbol.name, traits.type)};
        if (symbol.guess.word == "pickup" && findMeaning("pickup " + traits.type, m_sketch.schema())) {
            symbol.guess = guessOf({"pickup " + traits.type});
        } else if (symbol.guess.isSure) {
            symbol.caveat = phrase("Store", "the type \"%1\" is unknown, so it is %2 like its layer \"%3\"")
                                .arg(excerptOf(traits.type.toStdString()))
                                .arg(symbol.guess.word)
                                .arg(excerptOf(layer.name.toStdString()));
        }
        return symbol;
    }

    std::uint8_t placeOf(const Traits& traits, const TiledLayer& layer, const QString& objectName = {}) {
        const auto key = std::tuple(traits.type, traits.type.isEmpty() ? objectName : QString(), traits.isLost);
        if (!m_symbols.contains(key)) {
            m_symbols[key] = m_sketch.placeOf(symbolOf(traits, layer, objectName));
        }
        return m_symbols[key];
    }

    int addDetails(const Traits& traits, const Element& user, qsizetype uses = 1) {
        constexpr qsizetype lettersEach = 40;
        for (const auto& [name, text] : traits.properties) {
            m_propertyLetters += (name.size() + text.size() + lettersEach) * uses;
        }
        if (m_propertyLetters > mostPropertyLetters) {
            user.fail(phrase("Store", "its tiles and objects have too many properties"));
        }
        m_sketch.details.push_back(detailsOf(traits.properties));
        return static_cast<int>(m_sketch.details.size()) - 1;
    }

    Cell cellOf(QPoint cell) const { return {cell.x() - m_layers.area.x(), cell.y() - m_layers.area.y()}; }

    void readTiles(const TiledLayer& layer) {
        std::map<std::uint32_t, int> uses;
        for (const TilePatch& patch : layer.patches) {
            patch.forEachTile([&](QPoint /*cell*/, Gid gid) { ++uses[gid.id()]; });
            if (std::ssize(uses) > std::ssize(m_sketch.level.terrain.values()) + patch.area.width()) {
                layer.element->fail(phrase("Store", "the layer has more tiles than the map has cells"));
            }
        }
        // All of a level on one layer without types would be nothing but floor, so its tiles can be told apart.
        const bool goesByTile = std::ranges::count_if(m_layers.layers, &TiledLayer::hasTiles) == 1 &&
                                !m_layerGuess.isSure && uses.size() > 1 && uses.size() <= mostTilesAsked;
        QHash<std::uint32_t, Mark> marks;
        for (const auto& [id, count] : uses) {
            const Traits traits = m_tilesets.tile({id}, *layer.element);
            const bool isCopied = !detailsOf(traits.properties).unknown.empty();
            marks[id] = {.details =
                             traits.properties.empty() ? 0 : addDetails(traits, *layer.element, isCopied ? count : 1),
                         .symbol = goesByTile && traits.type.isEmpty() ? placeOfTile(id, traits, layer)
                                                                       : placeOf(traits, layer)};
        }
        for (const TilePatch& patch : layer.patches) {
            patch.forEachTile([&](QPoint cell, Gid gid) {
                Mark mark = marks.value(gid.id());
                mark.at = cellOf(cell);
                mark.flip = gid.flip();
                m_sketch.add(mark);
            });
        }
    }

    std::uint8_t placeOfTile(std::uint32_t id, const Traits& traits, const TiledLayer& layer) {
        const QString name = "tile " + QString::number(id);
        m_sketch.invitesLegend = true;
        return m_sketch.placeOf(
            {.name = name,
             .otherNames = {QString::number(id), layer.name},
             .guess = {"floor", !traits.isLost},
             .caveat = phrase("Store", "%1 has no type, so it is floor; if it is not, say so as in --legend '%1=wall'")
                           .arg(name)});
    }

    void readObjects(const TiledLayer& layer) {
        for (const Element& object : layer.element->children) {
            if (!object.is(u"object")) {
                continue;
            }
            const Tilesets::Template* model =
                object.has(u"template") ? &m_tilesets.templateAt(object[u"template"]) : nullptr;
            const auto holder = [&](QStringView key) -> const Element& {
                return model != nullptr && !object.has(key) ? model->object : object;
            };
            Traits traits = traitsOf(object);
            if (model != nullptr) {
                traits.inherit(model->traits);
            }
            const Gid gid{
                static_cast<std::uint32_t>(object.integer(u"gid", 0, std::numeric_limits<std::uint32_t>::max(), 0))};
            if (gid.id() != 0) {
                traits.inherit(m_tilesets.tile(gid, object));
            }
            if (object.child(u"text") != nullptr || object.child(u"polyline") != nullptr ||
                object.child(u"polygon") != nullptr) {
                m_shapes.push_back(layer.name);
                continue;
            }
            const bool isTile = gid.id() != 0 || (model != nullptr && model->object.has(u"gid"));
            QSizeF size(holder(u"width").real(u"width"), holder(u"height").real(u"height"));
            size = isTile && size.isEmpty() ? m_layers.tileSize : size;
            const QPointF anchor = isTile ? traits.anchor : QPointF();
            const QPointF position = layer.offset + QPointF(object.real(u"x"), object.real(u"y"));
            const QRectF area =
                areaOf(position, size, anchor, holder(u"rotation").real(u"rotation"), m_layers.tileSize);
            addObject(object, area,
                      {.details = addDetails(traits, object),
                       .symbol = placeOf(traits, layer, holder(u"name")[u"name"].trimmed()),
                       .flip = gid.flip()});
        }
    }

    void addObject(const Element& object, QRectF area, Mark mark) {
        if (++m_objects > Sketch::mostObjects) {
            object.fail(phrase("Store", "it has too many objects: the limit is %1").arg(Sketch::mostObjects));
        }
        area.translate(-m_layers.area.topLeft());
        if (std::max(std::abs(area.center().x()), std::abs(area.center().y())) > farthestCell + 1) {
            object.fail(phrase("Store", "the object is far outside the map"));
        }
        Details& details = m_sketch.details[mark.details];
        details.age = static_cast<int>(object.integer(u"id", 0, std::numeric_limits<int>::max(), 0));
        details.keepsNumber = details.age <= m_lastOriginal && m_lastOriginal > 0;
        // Terrain covers the cells whose centres it holds; an object stands on the cell that holds its centre.
        const QRectF within = area & QRectF({}, m_layers.area.size());
        const QRect covered(QPoint(qRound(within.left()), qRound(within.top())),
                            QPoint(qRound(within.right()) - 1, qRound(within.bottom()) - 1));
        mark.at = {static_cast<int>(std::floor(area.center().x())), static_cast<int>(std::floor(area.center().y()))};
        m_sketch.add(mark);
        m_layers.spend(covered.isEmpty() ? 0 : covered.width() * covered.height(), object);
        for (const Cell cell : cellsOf(covered.isEmpty() ? Size() : Size{covered.width(), covered.height()})) {
            m_sketch.marks.push_back({.at = {covered.x() + cell.x, covered.y() + cell.y},
                                      .details = Mark::terrainOnly,
                                      .symbol = mark.symbol,
                                      .flip = mark.flip});
        }
    }

    TiledLayers m_layers;
    Tilesets m_tilesets;
    int m_lastOriginal;
    Sketch m_sketch;
    const TiledLayer* m_bottom = nullptr;
    QStringList m_shapes;
    int m_objects = 0;
    qsizetype m_propertyLetters = 0;
    /// Of the layer that is being read.
    Guess m_layerGuess;
    std::map<std::tuple<QString, QString, bool>, std::uint8_t> m_symbols;
};

} // namespace

Sketch readTiledMap(const Element& map, const Source& source, const Game& game, const Catalog& catalog) {
    MapHead head = readMapProperties(propertiesOf(map), source.stem(), game, catalog);
    const Game& chosen = catalog.gameOf(head.loaded.level);
    return MapReader(map, source, std::move(head), chosen).read();
}

} // namespace gridfire
