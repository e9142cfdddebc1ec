#include "gamecore/store/formats/tiled/LayerSymbols.h"

#include "gamecore/model/parts/Missions.h"
#include "gamecore/store/io/TextDecoding.h"

namespace gridfire {
namespace {

/// So many tiles, and so many names, of one layer can be asked about one by one.
constexpr std::size_t maxListed = 24;
/// Leaves the rest of a sketch's symbols to layers and types.
constexpr std::size_t maxListedInMap = 128;
constexpr int maxNameLetters = 100;

QString tileName(std::uint32_t tile) {
    return "tile " + QString::number(tile);
}

/// On one line, so that a legend can hold it.
QString symbolName(const QString& text) {
    return text.left(maxNameLetters).simplified();
}

/// Games that keep a whole level on one layer mark its walls in this way.
bool isMarkedSolid(const Traits& traits) {
    static const QStringList keys{"collides", "collision", "collidable", "solid", "blocked"};
    return std::ranges::any_of(traits.properties, [](const auto& property) {
        return keys.contains(property.first, Qt::CaseInsensitive) && property.second == "true";
    });
}

} // namespace

LayerSymbols::LayerSymbols(Sketch& sketch, const Legend& legend, const TiledLayer& layer, bool isBottom,
                           const TileUses& uses)
    : m_sketch(sketch), m_legend(legend), m_layer(layer), m_isBottom(isBottom), m_layerGuess(guessOf(layer.hints)) {
    std::vector<std::pair<std::uint32_t, int>> byUse(uses.begin(), uses.end());
    std::ranges::stable_sort(byUse, std::greater{}, &std::pair<std::uint32_t, int>::second);
    for (const auto& [tile, count] : byUse | std::views::take(maxListed)) {
        m_listedTiles.insert(tile);
    }
    // A lone tile with gaps around it may be the floor of a shaped level, or else its walls.
    const bool hasGaps = uses.size() == 1 && byUse.front().second < sketch.level.terrain.size().area();
    m_doubtsTiles = uses.size() > 1 || (isBottom && hasGaps && !m_layerGuess.isSure);
}

std::uint8_t LayerSymbols::placeOf(const Traits& traits, const Labels& labels) {
    const auto key = std::tuple(traits.type, traits.isLost, labels);
    if (!m_places.contains(key)) {
        m_places[key] = m_sketch.placeOf(symbolOf(traits, labels));
    }
    return m_places[key];
}

/// The first that is sure, or else the first that proposes anything.
Guess LayerSymbols::guessOf(const QStringList& hints) const {
    const bool meansGridfire = m_sketch.isOurs || missionOf(*m_sketch.game, m_sketch.level);
    Guess best;
    for (const QString& hint : hints) {
        Guess guess = hint.isEmpty()
                          ? Guess()
                          : guessMeaning(hint, m_sketch.schema(), meansGridfire ? Namer::Gridfire : Namer::Stranger);
        if (guess.isSure) {
            return guess;
        }
        best = best.word.isEmpty() ? guess : best;
    }
    return best;
}

/// Where the layer tells nothing for sure, `hint` may still give the better proposal.
Guess LayerSymbols::guessByLayer(const Traits& traits, const QString& hint) const {
    if (m_layerGuess.isSure) {
        return m_layerGuess;
    }
    if (m_isBottom && (m_layerGuess.word.isEmpty() || m_layerGuess.word == "ignore" || m_layerGuess.word == "floor")) {
        return {"floor", !traits.isLost};
    }
    const QString own = guessOf({hint}).word;
    const QString proposal = own.isEmpty() ? m_layerGuess.word : own;
    return {!proposal.isEmpty() ? proposal : (m_layer.hasTiles() ? "wall" : "ignore")};
}

bool LayerSymbols::hasRoom() const {
    return m_sketch.symbols.size() < maxListedInMap;
}

Symbol LayerSymbols::symbolOf(const Traits& traits, const Labels& labels) {
    const QString number = QString::number(labels.tile);
    if (const QString here = Symbol::nameOnLayer(tileName(labels.tile), m_layer.name);
        labels.tile != 0 && m_legend.find(here) != nullptr) {
        return {.name = here, .guess = {"floor"}};
    }
    // A bare number may be meant for a grid that is imported along with this map, so it overrides no type.
    const bool isNumbered = traits.type.isEmpty() && m_legend.contains(number);
    if (labels.tile != 0 && (isNumbered || m_legend.find(tileName(labels.tile)) != nullptr)) {
        return {.name = tileName(labels.tile), .otherNames = {number}, .guess = {"floor"}};
    }
    if (!traits.type.isEmpty()) {
        return symbolOfType(traits);
    }
    if (!labels.name.isEmpty() || !labels.templateName.isEmpty()) {
        return symbolOfName(traits, labels);
    }
    if (labels.tile != 0 && (m_doubtsTiles || isMarkedSolid(traits))) {
        return symbolOfTile(traits, labels.tile);
    }
    return {.name = m_layer.name, .guess = guessByLayer(traits, {})};
}

Symbol LayerSymbols::symbolOfType(const Traits& traits) const {
    if (const Guess own = guessOf({traits.type}); own.isSure) {
        return {.name = symbolName(traits.type), .guess = own};
    }
    Symbol symbol{.name = symbolName(traits.type), .layer = m_layer.name, .guess = guessByLayer(traits, traits.type)};
    if (symbol.guess.word == "pickup" && findMeaning("pickup " + traits.type, m_sketch.schema())) {
        symbol.guess = guessOf({"pickup " + traits.type});
    } else if (symbol.guess.isSure) {
        symbol.guess.word = symbol.guess.word == "floor" && isMarkedSolid(traits) ? "wall" : symbol.guess.word;
        symbol.caveat = phrase("Store", "on the layer \"%1\", these types are unknown, and are taken for %3: %2")
                            .arg(excerptOf(m_layer.name));
    }
    return symbol;
}

Symbol LayerSymbols::symbolOfName(const Traits& traits, const Labels& labels) {
    const QString name = symbolName(labels.name.isEmpty() ? labels.templateName : labels.name);
    const Guess named = guessOf({labels.name});
    // "hunter" on the layer "Monsters" says more than its layer, and "Bob" on "Walls" says nothing.
    if (named.isSure && (!m_layerGuess.isSure || named.word == name)) {
        const bool isListed = hasRoom() || m_legend.find(name) != nullptr;
        return {.name = isListed ? name : named.word,
                .layer = m_layerGuess.isSure ? m_layer.name : QString(),
                .guess = named};
    }
    if (m_listedNames.size() < maxListed && hasRoom()) {
        m_listedNames.insert(name);
    }
    if (!m_listedNames.contains(name) && m_legend.find(name) == nullptr) {
        return {.name = m_layer.name, .guess = guessByLayer(traits, {})};
    }
    Symbol symbol{.name = name, .layer = m_layer.name, .guess = guessByLayer(traits, name)};
    if (!named.word.isEmpty() && named.word.section(' ', 0, 0) != symbol.guess.word.section(' ', 0, 0)) {
        symbol.caveat =
            phrase("Store", "on the layer \"%1\", these objects are taken for %3 in spite of their names: %2")
                .arg(excerptOf(m_layer.name));
    }
    return symbol;
}

/// Tiles that look different may be different things, so they never become one without a word.
Symbol LayerSymbols::symbolOfTile(const Traits& traits, std::uint32_t tile) {
    m_sketch.invitesLegend = true;
    const std::string layer = excerptOf(m_layer.name);
    const bool isListed = m_listedTiles.contains(tile) && hasRoom();
    Symbol symbol{
        .name = isListed ? tileName(tile) : "other tiles",
        .otherNames = isListed ? QStringList{QString::number(tile)} : QStringList(),
        .layer = m_layer.name,
        .guess = guessByLayer(traits, {}),
        .caveat = phrase("Store", "on the layer \"%1\", these tiles have no type, and are taken for %3: %2").arg(layer),
        .isTile = true};
    if (symbol.guess.word == "floor" && isMarkedSolid(traits)) {
        symbol.guess.word = "wall";
    }
    return symbol;
}

} // namespace gridfire
