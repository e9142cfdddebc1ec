#include "gamecore/store/foreign/JsonGrid.h"

#include "gamecore/store/foreign/PlainGrid.h"
#include "gamecore/store/json/JsonValue.h"

namespace gridfire {
namespace {

using Type = JsonTape::Type;

/// A list that may be a grid, and the sizes that stand beside it or further out.
struct GridList {
    JsonValue list;
    std::optional<JsonValue> width;
    std::optional<JsonValue> height;
};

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
        if (const std::optional<JsonValue> number = object.take(key); number && number->type() == Type::Number) {
            return number;
        }
    }
    return std::nullopt;
}

/// Texts are cells, and not rows, only if there are exactly as many as the sizes ask for.
bool isFlat(const GridList& grid) {
    const Type first = grid.list.elements().front().type();
    if (first != Type::String) {
        return first == Type::Number;
    }
    const auto sizeOf = [](const JsonValue& size) { return toQString(size.scalar()).toDouble(); };
    return grid.width && grid.height && sizeOf(*grid.width) > 1 &&
           sizeOf(*grid.width) * sizeOf(*grid.height) == grid.list.size();
}

bool mayBeGrid(const GridList& grid) {
    if (grid.list.type() != Type::Array || grid.list.size() < 2) {
        return false;
    }
    const Type first = grid.list.elements().front().type();
    return first == Type::String || first == Type::Array || (first == Type::Number && (grid.width || grid.height));
}

/// Of several lists, the one with the most text.
void findList(const GridList& here, int depth, std::optional<GridList>& best) {
    constexpr int deepest = 2;
    if (mayBeGrid(here)) {
        best = !best || here.list.source().size() > best->list.source().size() ? here : best;
    } else if (here.list.type() == Type::Object && depth < deepest) {
        const std::optional<JsonValue> width = numberIn(here.list, {"width", "columns", "cols", "w"});
        const std::optional<JsonValue> height = numberIn(here.list, {"height", "rows", "h"});
        const JsonObject object = here.list.object();
        for (const JsonObject::Member& member : object.leftOver()) {
            findList({member.value, width ? width : here.width, height ? height : here.height}, depth + 1, best);
        }
    }
}

std::vector<GridRow> rowsOfCells(const GridList& grid) {
    constexpr int most = std::numeric_limits<int>::max();
    const int count = grid.list.size();
    const int width = grid.width ? grid.width->integer(1, most) : std::max(count / grid.height->integer(1, most), 1);
    const int height = grid.height ? grid.height->integer(1, most) : std::max(count / width, 1);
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
    const auto parts = [&](char separator) {
        return std::ranges::all_of(elements, [&](const JsonValue& row) { return row.source().contains(separator); });
    };
    const char separator = parts(',') ? ',' : (parts(';') ? ';' : '\0');
    std::vector<GridRow> rows;
    JsonCursor cursor;
    for (const JsonValue& element : elements) {
        GridRow row{.line = cursor.moveTo(element).line};
        if (element.type() == Type::Array) {
            checkSize(element.size(), 0);
            std::ranges::transform(element.elements(), std::back_inserter(row.cells), cellOf);
        } else if (const QString text = toQString(element.text()); separator != '\0') {
            checkSize(text.count(separator) + 1, 0);
            for (const QString& cell : text.split(separator)) {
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

std::vector<GridRow> rowsInJson(const JsonValue& root) {
    std::optional<GridList> grid;
    findList({root}, 0, grid);
    return grid ? rowsOf(*grid) : std::vector<GridRow>();
}

std::optional<Sketch> readJsonGrid(const JsonValue& root, const Source& source, const Game& game) {
    std::optional<GridList> grid;
    findList({root}, 0, grid);
    if (!grid) {
        return std::nullopt;
    }
    Sketch sketch = sketchOfGrid({rowsOf(*grid)}, source.stem(), game);
    QStringList leftOut;
    if (root.type() == Type::Object) {
        takeTexts(root, *grid, sketch, leftOut);
    }
    if (!leftOut.isEmpty()) {
        sketch.warnings.push_back(phrase("Store", "these keys are left out: %1").arg(quotedList(leftOut)));
    }
    return sketch;
}

} // namespace gridfire
