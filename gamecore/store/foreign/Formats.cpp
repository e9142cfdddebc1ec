#include "gamecore/store/foreign/Formats.h"

#include "gamecore/store/foreign/BomberClone.h"
#include "gamecore/store/foreign/Granatier.h"
#include "gamecore/store/foreign/PlainGrid.h"
#include "gamecore/store/foreign/TextMap.h"
#include "gamecore/store/foreign/TiledJson.h"
#include "gamecore/store/foreign/TiledReader.h"
#include "gamecore/store/json/JsonValue.h"

#include <QRegularExpression>

namespace gridfire {
namespace {

enum class Format { Json, Granatier, GranatierDesktop, Tmx, OtherXml, BomberClone, TextMap, Text, Binary };

/// A level of ours, or another program's.
using Reading = std::variant<LoadedLevel, Sketch>;

bool hasJsonEnding(const QString& name) {
    return name.endsWith(".json", Qt::CaseInsensitive) || name.endsWith(".tmj", Qt::CaseInsensitive);
}

Format formatOf(const QString& name, const QString& text, const Legend& legend = {}) {
    // Rows of source code begin with a bracket too, but go on with a number.
    static const QRegularExpression json(R"(^(\{\s*(["}/A-Za-z']|$)|\[\s*(["\[{\]]|$)))");
    constexpr int headLetters = 1000;
    const QString head = QStringView(text).trimmed().left(headLetters).toString();
    if (head.isEmpty() || json.match(head).hasMatch()) {
        return Format::Json;
    }
    if (const QString root = rootNameOf(text).toLower(); !root.isEmpty()) {
        return root == "arena" ? Format::Granatier : (root == "map" ? Format::Tmx : Format::OtherXml);
    }
    if (text.contains(QChar::Null)) {
        return hasJsonEnding(name) ? Format::Json : Format::Binary;
    }
    if (isGranatierDesktop(text)) {
        return Format::GranatierDesktop;
    }
    if (likenessToTextMap(text) >= (legend.empty() ? TextMapLikeness::Grid : TextMapLikeness::Whole)) {
        return Format::TextMap;
    }
    if (isBomberCloneMap(text)) {
        return Format::BomberClone;
    }
    return hasJsonEnding(name) && head.contains('"') ? Format::Json : Format::Text;
}

const Game& gameFor(const Catalog& catalog) {
    const Game* game = bombingGame(catalog);
    if (game == nullptr) {
        throw ForeignError(phrase("Store", "none of the games can play other programs' levels"));
    }
    return *game;
}

[[noreturn]] void refuseAsUnknown() {
    throw ForeignError(phrase("Store", "it is not a level that Gridfire can read: not its own, Granatier's, "
                                       "BomberClone's or Tiled's, and it holds no grid"));
}

Reading readJsonValue(const JsonValue& root, const Source& source, const Catalog& catalog) {
    if (root.type() == JsonTape::Type::Object) {
        JsonObject file = root.object();
        // With any of these it is ours, and if it lacks the others it is told so.
        if (file.take("format") || file.take("game")) {
            return readLevelValue(root, catalog);
        }
        if (file.take("tilewidth") || file.take("tilesets")) {
            return readTiledMap(elementOfTiledJson(root, "map"), source, gameFor(catalog), catalog);
        }
    }
    if (std::optional<Sketch> grid = readJsonGrid(root, source, gameFor(catalog))) {
        return std::move(*grid);
    }
    return readLevelValue(root, catalog);
}

Reading read(const Source& source, const Catalog& catalog, const Legend& legend) {
    const QString text = decodeLeniently(source.bytes);
    switch (formatOf(source.name, text, legend)) {
    case Format::Json:
        return orRefuse(
            readJson(source.bytes, [&](const JsonValue& root) { return readJsonValue(root, source, catalog); }));
    case Format::Granatier:
        return readGranatierArena(source, gameFor(catalog));
    case Format::GranatierDesktop:
        return readGranatierDesktop(source, gameFor(catalog));
    case Format::Tmx:
        return readTiledMap(parseXml(source.bytes), source, gameFor(catalog), catalog);
    case Format::OtherXml:
        if (parseXml(source.bytes).is(u"tileset")) {
            throw ForeignError(phrase("Store", "it is a Tiled tileset: open the map that uses it"));
        }
        break;
    case Format::BomberClone:
        return readBomberCloneMap(source, text, gameFor(catalog));
    case Format::TextMap:
        return readTextMap(source, text, catalog);
    case Format::Text:
        if (const std::optional<FoundGrid> grid = findGrid(text)) {
            return sketchOfGrid(*grid, source, gameFor(catalog));
        }
        if (hasJsonEnding(source.name)) {
            return orRefuse(readLevelJson(source.bytes, catalog));
        }
        break;
    case Format::Binary:
        break;
    }
    refuseAsUnknown();
}

Likeness likenessOfJson(const QByteArray& bytes) {
    const auto judge = [](const JsonValue& root) {
        if (root.type() != JsonTape::Type::Object) {
            return Likeness::None;
        }
        JsonObject file = root.object();
        return file.take("layers") && file.take("tilewidth") ? Likeness::Level : Likeness::None;
    };
    return readJson(bytes, judge).value_or(Likeness::None);
}

bool isTiledPart(const QByteArray& bytes) {
    const auto judge = [](const JsonValue& root) {
        JsonObject file = root.object();
        return !file.take("format") && !file.take("game") && !file.take("layers") &&
               (file.take("tilecount") || file.take("tilewidth") || file.takeText("type") == "template");
    };
    return (bytes.contains("\"tile") || bytes.contains("\"template\"")) && readJson(bytes, judge).value_or(false);
}

Likeness likenessOfText(const QString& text) {
    constexpr int leastSide = 3;
    constexpr int mostSymbols = 20;
    try {
        const std::optional<FoundGrid> grid = findGrid(text);
        if (!grid || grid->rows.size() < leastSide || sizeOfRows(grid->rows).width < leastSide) {
            return Likeness::None;
        }
        QStringList symbols;
        std::ranges::for_each(grid->rows, [&](const GridRow& row) { symbols += row.cells; });
        symbols.removeDuplicates();
        if (symbols.size() > mostSymbols) {
            return Likeness::None;
        }
        const QStringList& top = grid->rows.front().cells;
        const bool isWalled = top.count(top.front()) == top.size() && top == grid->rows.back().cells;
        return grid->others.empty() && isWalled ? Likeness::Level : Likeness::Maybe;
    } catch (const ForeignError&) {
        return Likeness::None;
    }
}

} // namespace

FoundLevel readAnyLevel(const Source& source, const Catalog& catalog, const Legend& legend) {
    try {
        Reading reading = read(source, catalog, legend);
        if (auto* ours = std::get_if<LoadedLevel>(&reading)) {
            return {.content = std::move(*ours)};
        }
        auto sketch = std::make_shared<const Sketch>(std::get<Sketch>(std::move(reading)));
        return {.content = finishSketch(*sketch, legend),
                .sketch = sketch->invitesLegend || !sketch->isSure() ? sketch : nullptr};
    } catch (const ForeignError& error) {
        return {.content = failure(error.cause)};
    }
}

Likeness likenessOf(const QString& name, const QByteArray& bytes) {
    static const QRegularExpression prose(
        R"(^(read.?me|licen[cs]e|copying|change.?log|authors|credits)|\.(md|rst|html?)$)",
        QRegularExpression::CaseInsensitiveOption);
    if (hasJsonEnding(name)) {
        return isTiledPart(bytes) ? Likeness::None : Likeness::Level;
    }
    if (name.endsWith(".tmx", Qt::CaseInsensitive)) {
        return Likeness::Level;
    }
    if (name.contains(prose)) {
        return Likeness::None;
    }
    const QString text = decodeLeniently(bytes);
    switch (formatOf(name, text)) {
    case Format::Json:
        return likenessOfJson(bytes);
    case Format::Granatier:
    case Format::BomberClone:
    case Format::TextMap:
        return Likeness::Level;
    case Format::Tmx:
        return text.contains("tilewidth") ? Likeness::Level : Likeness::None;
    case Format::Text:
        return likenessOfText(text);
    case Format::GranatierDesktop:
    case Format::OtherXml:
    case Format::Binary:
        break;
    }
    return Likeness::None;
}

} // namespace gridfire
