#include "gamecore/store/formats/Formats.h"

#include "gamecore/store/formats/bomberclone/BomberClone.h"
#include "gamecore/store/formats/granatier/Granatier.h"
#include "gamecore/store/formats/grid/JsonGrid.h"
#include "gamecore/store/formats/grid/PlainGrid.h"
#include "gamecore/store/formats/textmap/TextMap.h"
#include "gamecore/store/formats/tiled/TiledJson.h"
#include "gamecore/store/formats/tiled/TiledReader.h"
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
    if (legend.gridLines) {
        return Format::Text;
    }
    if (likenessToTextMap(text) >= (legend.meanings.empty() ? TextMapLikeness::Grid : TextMapLikeness::Whole)) {
        return Format::TextMap;
    }
    if (isBomberCloneMap(name, text)) {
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

/// A text of so few lines has no grid that a user could point at.
bool isShort(const QString& text) {
    return QStringView(text).trimmed().count(u'\n') < 2;
}

Reading readText(const Source& source, const QString& text, const Catalog& catalog, const Legend& legend) {
    Sketch sketch = sketchOfText(text, legend.gridLines, source.stem(), gameFor(catalog));
    const bool hasGrid = sketch.gridText && sketch.gridText->lines;
    if (!hasGrid && hasJsonEnding(source.name)) {
        return orRefuse(readLevelJson(source.bytes, catalog));
    }
    if (!hasGrid && isShort(text) && sketch.gridText && sketch.gridText->flaw) {
        throw ForeignError(*sketch.gridText->flaw);
    }
    return sketch;
}

/// How many of the keys of a level of ours it has. Other games use each of them too, but seldom two.
qsizetype countOwnKeys(const JsonValue& root) {
    JsonObject file = root.object();
    return std::ranges::count_if(std::array{"format", "game", "rows"},
                                 [&](const char* key) { return file.take(key).has_value(); });
}

bool isOfTiled(const JsonValue& root) {
    JsonObject file = root.object();
    return file.take("tilesets") || file.take("tilecount") || (file.take("tilewidth") && file.take("layers"));
}

Reading readJsonValue(const JsonValue& root, const Source& source, const Catalog& catalog, const Legend& legend) {
    bool mayBeOurs = true;
    if (root.type() == JsonTape::Type::Object) {
        const qsizetype ownKeys = countOwnKeys(root);
        if (ownKeys > 1) {
            return readLevelValue(root, catalog);
        }
        if (isOfTiled(root)) {
            return readTiledMap(elementOfTiledJson(root, "map"), source, gameFor(catalog), catalog, legend);
        }
        mayBeOurs = ownKeys > 0 || root.object().leftOver().empty();
    }
    if (std::optional<Sketch> grid = readJsonGrid(root, source, gameFor(catalog))) {
        return std::move(*grid);
    }
    if (!mayBeOurs) {
        throw ForeignError(phrase(
            "Store",
            "it has no key \"format\", as a level of Gridfire's would, and no grid: a list of rows, or a list of cells beside a \"width\""));
    }
    return readLevelValue(root, catalog);
}

Reading read(const Source& source, const Catalog& catalog, const Legend& legend) {
    const QString text = decodeLeniently(source.bytes);
    switch (formatOf(source.name, text, legend)) {
    case Format::Json:
        return orRefuse(readJson(source.bytes,
                                 [&](const JsonValue& root) { return readJsonValue(root, source, catalog, legend); }));
    case Format::Granatier:
        return readGranatierArena(source, gameFor(catalog));
    case Format::GranatierDesktop:
        return readGranatierDesktop(source, gameFor(catalog));
    case Format::Tmx:
        return readTiledMap(parseXml(source.bytes), source, gameFor(catalog), catalog, legend);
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
        return readText(source, text, catalog, legend);
    case Format::Binary:
        break;
    }
    throw ForeignError(notALevel());
}

/// A row of the wrong length does not matter here: reading the level names it.
Likeness likenessOfRows(const std::vector<GridRow>& rows) {
    constexpr int minSide = 3;
    constexpr int maxSymbols = 20;
    QStringList symbols;
    std::ranges::for_each(rows, [&](const GridRow& row) { symbols += row.cells; });
    if (rows.size() < minSide || symbols.size() < minSide * std::ssize(rows)) {
        return Likeness::None;
    }
    symbols.removeDuplicates();
    if (isWalled(rows)) {
        return symbols.size() > maxSymbols ? Likeness::Maybe : Likeness::Level;
    }
    const auto isAsLong = [&](const GridRow& row) { return row.cells.size() == rows.front().cells.size(); };
    return symbols.size() <= maxSymbols && std::ranges::all_of(rows, isAsLong) ? Likeness::Maybe : Likeness::None;
}

Likeness likenessOfJsonValue(const JsonValue& root, bool hasEnding) {
    if (root.type() == JsonTape::Type::Object) {
        JsonObject file = root.object();
        const qsizetype ownKeys = countOwnKeys(root);
        const bool isTiled = isOfTiled(root);
        if (ownKeys > 1 || (ownKeys == 1 && hasEnding && !file.take("levels")) || (isTiled && file.take("layers"))) {
            return Likeness::Level;
        }
        if (isTiled) {
            return Likeness::None;
        }
    }
    const Likeness likeness = likenessOfRows(rowsInJson(root));
    return likeness == Likeness::Maybe && hasEnding ? Likeness::Level : likeness;
}

/// What cannot be parsed is still a level if its ending or its keys say so, so that its fault is told.
Likeness likenessOfJson(const QString& name, const QByteArray& bytes, const QString& text) {
    const auto hasKey = [&](const char* key) { return text.contains('"' + QString(key) + '"', Qt::CaseInsensitive); };
    const bool wantsToBe = hasJsonEnding(name) || (hasKey("game") && (hasKey("format") || hasKey("rows"))) ||
                           (hasKey("layers") && hasKey("tilewidth"));
    const Likeness ifBroken = wantsToBe ? Likeness::Level : Likeness::None;
    try {
        return readJson(bytes, [&](const JsonValue& root) { return likenessOfJsonValue(root, hasJsonEnding(name)); })
            .value_or(ifBroken);
    } catch (const ForeignError&) {
        return ifBroken;
    }
}

Likeness likenessOfText(const QString& name, const QString& text) {
    static const QRegularExpression proseName(
        R"(^(read.?me|licen[cs]e|copying|change.?log|authors|credits)(\.\w+)?$|\.(md|rst|html?)$)",
        QRegularExpression::CaseInsensitiveOption);
    // A title or a line of sizes has no more; a sentence may be the start of a readme.
    constexpr int maxTitleWords = 3;
    try {
        const std::optional<FoundGrid> grid = findGrid(text);
        if (!grid) {
            return Likeness::None;
        }
        if (name.contains(proseName)) {
            return grid->others.empty() ? std::min(likenessOfRows(grid->rows), Likeness::Maybe) : Likeness::None;
        }
        const bool hasProse = grid->others.size() > 2 || std::ranges::any_of(grid->others, [](const auto& line) {
                                  return line.second.simplified().count(' ') >= maxTitleWords;
                              });
        return std::min(likenessOfRows(grid->rows), hasProse ? Likeness::Maybe : Likeness::Level);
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
    const QString text = decodeLeniently(bytes);
    const Format format = formatOf(name, text);
    if (name.endsWith(".tmx", Qt::CaseInsensitive) || (hasJsonEnding(name) && format == Format::Text)) {
        return Likeness::Level;
    }
    switch (format) {
    case Format::Json:
        return likenessOfJson(name, bytes, text);
    case Format::Granatier:
    case Format::BomberClone:
    case Format::TextMap:
        return Likeness::Level;
    case Format::Tmx:
        return text.contains("tilewidth") || text.contains("<layer") ? Likeness::Level : Likeness::None;
    case Format::Text:
        return likenessOfText(name, text);
    case Format::GranatierDesktop:
    case Format::OtherXml:
    case Format::Binary:
        break;
    }
    return Likeness::None;
}

} // namespace gridfire
