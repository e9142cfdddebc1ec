#include "gamecore/store/formats/grid/JsonGridFormat.h"

#include "gamecore/store/formats/grid/PlainGridFormat.h"
#include "gamecore/store/formats/gridfire/GridfireFormat.h"

#include <QRegularExpression>

namespace gridfire {
namespace {

using Type = JsonTape::Type;

/// A list that may be a grid, and the sizes that stand beside it or further out.
struct GridList {
    JsonValue list;
    std::optional<JsonValue> width;
    std::optional<JsonValue> height;
    /// Whether its key is one that people give to a grid.
    bool isNamedAsGrid = false;
};

/// A size may be written as a text. It is 0 if it is no whole number.
int sizeOf(const JsonValue& size) {
    return size.type() == Type::Number || size.type() == Type::String ? toQString(size.scalar()).toInt() : 0;
}

QString cellOf(const JsonValue& value) {
    if (value.type() == Type::Array || value.type() == Type::Object) {
        value.fail(phrase("Store", "a cell is a text or a number"));
    }
    const QString cell = value.type() == Type::Null ? QString() : toQString(value.scalar()).trimmed();
    return cell.isEmpty() ? " " : cell;
}

std::optional<JsonValue> numberIn(const JsonValue& value, std::initializer_list<const char*> keys) {
    JsonObject object = value.object();
    for (const char* key : keys) {
        if (const std::optional<JsonValue> number = object.take(key); number && sizeOf(*number) > 0) {
            return number;
        }
    }
    return std::nullopt;
}

/// Texts are cells, and not rows, only if the sizes do not fit them as rows.
bool isFlat(const GridList& grid) {
    const JsonValue first = grid.list.elements().front();
    if (first.type() != Type::String) {
        return first.type() == Type::Number;
    }
    const long long width = grid.width ? sizeOf(*grid.width) : 0;
    const long long height = grid.height ? sizeOf(*grid.height) : 0;
    const int count = grid.list.size();
    if (width > 0 && height > 0) {
        return width > 1 && width * height == count;
    }
    const QString text = toQString(first.text());
    const bool isRow = text.size() == width || text.contains(',') || text.contains(';') || text.contains(' ');
    return width + height > 1 && count > width + height && count % (width + height) == 0 && !isRow;
}

bool mayBeGrid(const GridList& grid) {
    if (grid.list.type() != Type::Array || grid.list.size() < 2) {
        return false;
    }
    const Type first = grid.list.elements().front().type();
    return first == Type::String || first == Type::Array || (first == Type::Number && (grid.width || grid.height));
}

/// Of several lists, it takes one that is named as a grid, and then the one with the most text.
void findList(const GridList& here, int depth, std::optional<GridList>& best) {
    constexpr int deepest = 2;
    static const QRegularExpression gridKey("map|grid|tiles|cells|rows|layout|level|board|field|data",
                                            QRegularExpression::CaseInsensitiveOption);
    if (mayBeGrid(here)) {
        const auto rank = [](const GridList& each) { return std::pair(each.isNamedAsGrid, each.list.source().size()); };
        best = !best || rank(here) > rank(*best) ? here : best;
    } else if (here.list.type() == Type::Object && depth < deepest) {
        const std::optional<JsonValue> width = numberIn(here.list, {"columns", "cols", "mapWidth", "width", "w"});
        const std::optional<JsonValue> height = numberIn(here.list, {"rows", "mapHeight", "height", "h"});
        const JsonObject object = here.list.object();
        for (const JsonObject::Member& member : object.leftOver()) {
            const bool isNamedAsGrid = toQString(member.key).contains(gridKey);
            findList({member.value, width ? width : here.width, height ? height : here.height, isNamedAsGrid},
                     depth + 1, best);
        }
    }
}

std::optional<GridList> gridIn(const Source& source) {
    std::optional<GridList> grid;
    if (const Result<JsonValue> root = source.json()) {
        findList({*root}, 0, grid);
    }
    return grid;
}

std::vector<GridRow> rowsOfCells(const GridList& grid) {
    const int count = grid.list.size();
    const int width = grid.width ? sizeOf(*grid.width) : std::max(count / sizeOf(*grid.height), 1);
    const int height = grid.height ? sizeOf(*grid.height) : std::max(count / width, 1);
    checkSize(width, height);
    if (count != width * height) {
        grid.list.fail(phrase("Store", "the list has %1 cells, but %2×%3 asks for %4")
                           .arg(count)
                           .arg(width)
                           .arg(height)
                           .arg(static_cast<long long>(width) * height));
    }
    std::vector<GridRow> rows(height);
    for (int index = 0; const JsonValue& cell : grid.list.elements()) {
        rows[index++ / width].cells.push_back(cellOf(cell));
    }
    return rows;
}

std::vector<GridRow> rowsOfList(const JsonValue& list) {
    checkSize(0, list.size());
    const std::vector<JsonValue> elements = list.elements();
    std::vector<TextLine> lines;
    lines.reserve(elements.size());
    for (const JsonValue& element : elements) {
        lines.push_back({element.type() == Type::String ? toQString(element.text()) : QString()});
    }
    const QChar separator = separatorOf(lines);
    std::vector<GridRow> rows;
    JsonCursor cursor;
    for (const JsonValue& element : elements) {
        GridRow row{.line = cursor.moveTo(element).line};
        if (element.type() == Type::Array) {
            checkSize(element.size(), 0);
            std::ranges::transform(element.elements(), std::back_inserter(row.cells), cellOf);
        } else if (const QString text = toQString(element.text()); !separator.isNull()) {
            checkSize(text.simplified().count(separator == u'\t' ? u' ' : separator) + 1, 0);
            for (const QString& cell :
                 text.split(separator, separator == u' ' ? Qt::SkipEmptyParts : Qt::KeepEmptyParts)) {
                row.cells.push_back(cell.trimmed().isEmpty() ? " " : cell.trimmed());
            }
        } else {
            checkSize(text.toUcs4().size(), 0);
            row.cells = charactersOf(text);
        }
        if (row.cells.isEmpty()) {
            element.fail(phrase("Store", "the row has no cells"));
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

std::vector<GridRow> rowsOf(const GridList& grid) {
    return isFlat(grid) ? rowsOfCells(grid) : rowsOfList(grid.list);
}

/// Takes the level's texts from the objects around the grid, and lists the keys that are of no use.
void takeTexts(const JsonValue& holder, const GridList& grid, Sketch& sketch, QStringList& leftOut) {
    const JsonObject object = holder.object();
    for (const auto& [key, value] : object.leftOver()) {
        const std::string folded = foldKeyword(key);
        const std::string text = value.type() == Type::String ? value.text() : "";
        const auto isSize = [&](const std::optional<JsonValue>& size, int cells) {
            return size && size->holds(value) && value.scalar() == std::to_string(cells);
        };
        if ((folded == "name" || folded == "title") && !foldKeyword(text).empty()) {
            sketch.level.name = text;
        } else if ((folded == "author" || folded == "description") && value.type() == Type::String) {
            (folded == "author" ? sketch.level.author : sketch.level.description) = text;
        } else if (value.holds(grid.list) && value.type() == Type::Object) {
            takeTexts(value, grid, sketch, leftOut);
        } else if (!value.holds(grid.list) && !isSize(grid.width, sketch.level.terrain.width()) &&
                   !isSize(grid.height, sketch.level.terrain.height())) {
            leftOut.push_back(toQString(key));
        }
    }
}

} // namespace

Confidence JsonGridFormat::recognise(const Source& source, const Legend& /*legend*/) const {
    return gridIn(source) ? Confidence::Possible : Confidence::None;
}

Likeness JsonGridFormat::likeness(const Source& source) const {
    const Result<Likeness> likeness = catchFormatError([&] { return likenessOfRows(rowsOf(*gridIn(source))); });
    if (!likeness) {
        return likenessOfBrokenJson(source);
    }
    return *likeness == Likeness::Maybe && source.hasJsonEnding() ? Likeness::Level : *likeness;
}

LevelFormat::Reading JsonGridFormat::read(const Source& source, const Catalog& /*catalog*/,
                                          const Legend& /*legend*/) const {
    const GridList grid = *gridIn(source);
    Sketch sketch = sketchOfGrid({rowsOf(grid)}, source.stem(), *game());
    QStringList leftOut;
    if (const JsonValue root = *source.json(); root.type() == Type::Object) {
        takeTexts(root, grid, sketch, leftOut);
    }
    warnAbout(sketch.warnings, leftOut, phrase("Store", "these keys are left out: %1"));
    return sketch;
}

} // namespace gridfire
