#include "gamecore/store/foreign/PlainGrid.h"

#include "gamecore/store/json/JsonValue.h"

#include <QHash>
#include <QRegularExpression>

namespace gridfire {
namespace {

using Type = JsonTape::Type;

/// What the prose around a grid says of its symbols, as in "* - brick".
QHash<QString, QString> explanationsIn(const FoundGrid& grid, const Schema& schema) {
    static const QRegularExpression entry(
        R"((?:^|[\s,;])['"`]?(\S)['"`]?\s*(?:[-–=:]|\bis\b)+\s*(\p{L}[\p{L} ]{0,30}))");
    constexpr int mostLetters = 200;
    QHash<QString, QString> words;
    for (const GridRow& line : grid.others) {
        for (const QRegularExpressionMatch& match : entry.globalMatch(line.cells.front().left(mostLetters))) {
            if (!words.contains(match.captured(1))) {
                words.insert(match.captured(1), guessMeaning(match.captured(2), schema).word);
            }
        }
    }
    return words;
}

class Guesser {
public:
    Guesser(const FoundGrid& grid, const Schema& schema) : m_schema(schema), m_explained(explanationsIn(grid, schema)) {
        QHash<QString, int> onRim;
        for (const GridRow& row : grid.rows) {
            const bool isOuter = &row == &grid.rows.front() || &row == &grid.rows.back();
            for (const QString& cell : row.cells) {
                ++m_counts[cell];
                if ((isOuter || &cell == &row.cells.front() || &cell == &row.cells.back()) &&
                    ++onRim[cell] > onRim.value(m_border)) {
                    m_border = cell;
                }
            }
            m_hasInnerSpace = m_hasInnerSpace || row.cells.join(QString()).trimmed().contains(' ');
        }
    }

    Guess operator()(const QString& symbol) const {
        const Guess guess = symbol.size() > 1 ? guessMeaning(symbol, m_schema) : guessCharacter(symbol);
        if (const QString explained = m_explained.value(symbol); !explained.isEmpty() && explained != guess.word) {
            return {explained};
        }
        return guess.word.isEmpty() ? Guess{guessByPlace(symbol)} : guess;
    }

private:
    Guess guessCharacter(const QString& symbol) const {
        if (symbol == " ") {
            // Beside dots, spaces are what lies around the level, or else one of the two is something else.
            return !m_counts.contains(".") ? Guess{"floor", true}
                                           : Guess{m_hasInnerSpace ? "floor" : "outside", !m_hasInnerSpace};
        }
        if (symbol == "#" || symbol == ".") {
            return {symbol == "#" ? "wall" : "floor", true};
        }
        if (symbol == "+" && symbol != m_border) {
            // Nothing but rows as Gridfire writes them.
            return {"box", m_counts.contains(".") && m_counts.contains("#") &&
                               m_counts.size() == (m_counts.contains(" ") ? 4 : 3)};
        }
        if (symbol == m_border && !m_counts.contains("#") && symbol != "0") {
            return {"wall"};
        }
        if (symbol == "2" && m_border.front().isDigit()) {
            return {"box"};
        }
        if (findMeaning("start " + symbol, m_schema) && symbol.front().isDigit()) {
            // Where players have a letter, digits are the kinds of monster.
            if (m_counts.contains("p") || m_counts.contains("P")) {
                return {"walker"};
            }
            if (m_counts.value(symbol) == 1) {
                return {m_border.front().isDigit() ? "start" : "start " + symbol};
            }
        }
        static constexpr auto habits = std::to_array<std::pair<QStringView, const char*>>({{u"W█", "wall"},
                                                                                           {u"X*BC@%", "box"},
                                                                                           {u"F_-0G", "floor"},
                                                                                           {u"SPps", "start"},
                                                                                           {u"MEme", "walker"},
                                                                                           {u"?", "maybe"}});
        const auto* habit = std::ranges::find_if(habits, [&](const auto& each) { return each.first.contains(symbol); });
        return {habit == habits.end() ? "" : habit->second};
    }

    /// What there is much of is terrain; a few of something are more likely to stand on the floor.
    QString guessByPlace(const QString& symbol) const {
        constexpr int few = 4;
        if (symbol == m_border) {
            return "wall";
        }
        const bool hasFloor = std::ranges::any_of(std::array{" ", ".", "0", "F", "_", "-"},
                                                  [this](const char* floor) { return m_counts.contains(floor); });
        return hasFloor && m_counts.value(symbol) > few ? "box" : "floor";
    }

    const Schema& m_schema;
    QHash<QString, QString> m_explained;
    QHash<QString, int> m_counts;
    QString m_border;
    bool m_hasInnerSpace = false;
};

QString cellOf(const JsonValue& value) {
    if (value.type() == Type::Array || value.type() == Type::Object) {
        value.fail(phrase("Store", "a cell is a text or a number"));
    }
    const QString cell = value.type() == Type::Null ? QString() : toQString(value.scalar()).trimmed();
    return cell.isEmpty() ? " " : cell;
}

bool isListOfRows(const JsonValue& value) {
    if (value.type() != Type::Array || value.size() < 2) {
        return false;
    }
    const Type first = value.elements().front().type();
    return first == Type::String || first == Type::Array;
}

/// Of several lists, the one with the most text.
void findRows(const JsonValue& value, int depth, std::optional<JsonValue>& best) {
    constexpr int deepest = 2;
    if (isListOfRows(value)) {
        best = !best || value.source().size() > best->source().size() ? value : best;
    } else if (value.type() == Type::Object && depth < deepest) {
        const JsonObject object = value.object();
        for (const JsonObject::Member& member : object.leftOver()) {
            findRows(member.value, depth + 1, best);
        }
    }
}

std::vector<GridRow> rowsOf(const JsonValue& list) {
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

void takeTexts(const JsonValue& root, const JsonValue& list, Sketch& sketch) {
    QStringList leftOut;
    const JsonObject file = root.object();
    for (const auto& [key, value] : file.leftOver()) {
        const std::string folded = foldKeyword(key);
        const std::string text = value.type() == Type::String ? value.text() : "";
        if ((folded == "name" || folded == "title") && !foldKeyword(text).empty()) {
            sketch.level.name = text;
        } else if ((folded == "author" || folded == "description") && value.type() == Type::String) {
            (folded == "author" ? sketch.level.author : sketch.level.description) = text;
        } else if (!value.holds(list)) {
            leftOut.push_back(toQString(key));
        }
    }
    if (!leftOut.isEmpty()) {
        sketch.warnings.push_back(phrase("Store", "these keys are left out: %1").arg(quotedList(leftOut)));
    }
}

} // namespace

Sketch sketchOfGrid(const FoundGrid& grid, const Source& source, const Game& game) {
    Sketch sketch(game, source.stem(), sizeOfRows(grid.rows));
    const Guesser guesser(grid, sketch.schema());
    for (int y = 0; y < std::ssize(grid.rows); ++y) {
        sketch.addRow(y, grid.rows[y].cells, std::cref(guesser));
    }
    sketch.missingStarts = Sketch::MissingStarts::GoOnFloor;
    sketch.invitesLegend = true;
    if (!grid.others.empty()) {
        sketch.warnings.push_back(
            phrase("Store", "the grid is on lines %1 to %2; the other text is left out, from \"%3\" on")
                .arg(grid.rows.front().line)
                .arg(grid.rows.back().line)
                .arg(excerptOf(grid.others.front().cells.front().toStdString())));
    }
    return sketch;
}

std::optional<Sketch> readJsonGrid(const JsonValue& root, const Source& source, const Game& game) {
    std::optional<JsonValue> list;
    findRows(root, 0, list);
    if (!list) {
        return std::nullopt;
    }
    Sketch sketch = sketchOfGrid({rowsOf(*list)}, source, game);
    if (root.type() == Type::Object) {
        takeTexts(root, *list, sketch);
    }
    return sketch;
}

} // namespace gridfire
