#include "gamecore/store/formats/grid/PlainGridFormat.h"

#include <QHash>
#include <QRegularExpression>

#include <numeric>

namespace gridfire {
namespace {

/// What the prose around a grid says of its symbols, as in "* - brick".
QHash<QString, QString> explanationsIn(const FoundGrid& grid, const Schema& schema) {
    static const QRegularExpression entry(
        R"((?:^|[\s,;])['"`]?(\S)['"`]?\s*(?:[-–=:]|\bis\b)+\s*(\p{L}[\p{L} ]{0,30}))");
    constexpr int maxLetters = 200;
    QHash<QString, QString> words;
    for (const auto& [number, line] : grid.others) {
        for (const QRegularExpressionMatch& match : entry.globalMatch(line.left(maxLetters))) {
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
        const bool isOpen = QStringView(u" .0_-").contains(m_border) || guessMeaning(m_border, schema).word == "floor";
        constexpr int maxDoors = 2;
        const int doors = std::reduce(onRim.begin(), onRim.end()) - onRim.value(m_border);
        m_hasOtherWall = doors <= maxDoors && !onRim.contains("#") && !isOpen;
    }

    Symbol operator()(const QString& symbol) const { return {.name = symbol, .guess = guessOf(symbol)}; }

private:
    Guess guessOf(const QString& symbol) const {
        const Guess guess = symbol.size() > 1 ? guessMeaning(symbol, m_schema) : guessCharacter(symbol);
        if (const QString explained = m_explained.value(symbol); !explained.isEmpty() && explained != guess.word) {
            return {explained};
        }
        return guess.word.isEmpty() ? Guess{guessByPlace(symbol)} : guess;
    }

    Guess guessCharacter(const QString& symbol) const {
        if (symbol == " ") {
            // Beside dots, spaces are what lies around the level, or else one of the two is something else.
            return !m_counts.contains(".") ? Guess{"floor", true}
                                           : Guess{m_hasInnerSpace ? "floor" : "outside", !m_hasInnerSpace};
        }
        if (m_hasOtherWall && (symbol == "#" || symbol == m_border)) {
            return {symbol == "#" ? "box" : "wall"};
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
        return guessByHabit(symbol);
    }

    Guess guessByHabit(const QString& symbol) const {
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
        // A grid has one floor, and where it has spaces inside, they are that.
        const bool isSecondFloor = habit != habits.end() && m_hasInnerSpace && habit->first.contains(u'F');
        return {habit == habits.end() || isSecondFloor ? "" : habit->second};
    }

    /// What there is much of is terrain; a few of something are more likely to stand on the floor.
    QString guessByPlace(const QString& symbol) const {
        constexpr int few = 4;
        if (symbol == m_border && !m_counts.contains("#")) {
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
    /// Whether a rim that is unbroken but for a door or two shows that the wall is another symbol than "#".
    bool m_hasOtherWall = false;
};

/// "1, 7-11": the lines above the grid, and those below it.
QString rangesOf(const std::map<int, QString>& others, int firstRow) {
    QStringList ranges;
    const auto below = others.lower_bound(firstRow);
    for (const auto& [begin, end] : {std::pair(others.begin(), below), std::pair(below, others.end())}) {
        if (begin != end) {
            const int last = std::prev(end)->first;
            ranges.push_back(QString::number(begin->first) + (last > begin->first ? '-' + QString::number(last) : ""));
        }
    }
    return ranges.join(", ");
}

Phrase remarkOn(const FoundGrid& grid, LineRange lines) {
    return phrase("Store", "the grid is on lines %1 to %2; the other lines are left out: %3 (such as \"%4\")")
        .arg(lines.first)
        .arg(lines.last)
        .arg(rangesOf(grid.others, lines.first))
        .arg(excerptOf(grid.others.begin()->second.trimmed()));
}

} // namespace

Sketch sketchOfGrid(const FoundGrid& grid, const std::string& name, const Game& game) {
    Sketch sketch(game, name, sizeOfRows(grid.rows));
    const Guesser guesser(grid, sketch.schema());
    for (int y = 0; y < std::ssize(grid.rows); ++y) {
        sketch.addRow(y, grid.rows[y].cells, std::cref(guesser));
    }
    sketch.missingStarts = Sketch::MissingStarts::GoOnFloor;
    sketch.invitesLegend = true;
    return sketch;
}

Sketch sketchOfText(const QString& text, std::optional<LineRange> lines, const std::string& name, const Game& game) {
    GridText source{text, lines};
    try {
        const std::optional<FoundGrid> grid = findGrid(text, lines);
        if (!grid) {
            throw FormatError(
                lines ? phrase("Store", "there is nothing on lines %1 to %2").arg(lines->first).arg(lines->last)
                      : notALevel());
        }
        const auto [top, bottom] = std::ranges::minmax(grid->rows, {}, &GridRow::line);
        source.lines = {top.line, bottom.line};
        Sketch sketch = sketchOfGrid(*grid, name, game);
        if (grid->hadKeys) {
            sketch.warnings.push_back(phrase("Store", "the keys before the rows are left out"));
        }
        if (bottom.line - top.line >= std::ssize(grid->rows)) {
            sketch.warnings.push_back(
                phrase("Store", "the empty lines between lines %1 and %2 are left out").arg(top.line).arg(bottom.line));
        }
        source.remark = grid->others.empty() ? std::nullopt : std::optional(remarkOn(*grid, *source.lines));
        sketch.gridText = std::move(source);
        return sketch;
    } catch (const FormatError& error) {
        source.flaw = error.cause;
        Sketch empty(game, name, {1, 1});
        empty.gridText = std::move(source);
        empty.invitesLegend = true;
        return empty;
    }
}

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

Confidence PlainGridFormat::recognise(const Source& source, const Legend& legend) const {
    const Confidence inText = legend.gridLines ? Confidence::Certain : Confidence::Fallback;
    return source.syntax == Source::Syntax::Text ? inText : Confidence::None;
}

Likeness PlainGridFormat::likeness(const Source& source) const {
    static const QRegularExpression proseName(
        R"(^(read.?me|licen[cs]e|copying|change.?log|authors|credits)(\.\w+)?$|\.(md|rst|html?)$)",
        QRegularExpression::CaseInsensitiveOption);
    // A title or a line of sizes has no more words than this; a sentence may be the start of a readme.
    constexpr int maxTitleWords = 3;
    if (source.hasJsonEnding()) {
        return Likeness::Level;
    }
    const std::optional<FoundGrid> grid =
        catchFormatError([&] { return findGrid(source.text); }).value_or(std::nullopt);
    const bool isNamedAsProse = source.name.contains(proseName);
    if (!grid || (isNamedAsProse && !grid->others.empty())) {
        return Likeness::None;
    }
    const bool hasProse = grid->others.size() > 2 || std::ranges::any_of(grid->others, [](const auto& line) {
                              return line.second.simplified().count(' ') >= maxTitleWords;
                          });
    return std::min(likenessOfRows(grid->rows), isNamedAsProse || hasProse ? Likeness::Maybe : Likeness::Level);
}

LevelFormat::Reading PlainGridFormat::read(const Source& source, const Catalog& catalog, const Legend& legend) const {
    Sketch sketch = sketchOfText(source.text, legend.gridLines, source.stem(), *game());
    if (sketch.gridText->lines) {
        return sketch;
    }
    if (source.hasJsonEnding()) {
        return readLevelValue(orRefuse(source.json()), catalog);
    }
    // A text of so few lines has no grid that a user could point at.
    if (QStringView(source.text).trimmed().count(u'\n') < 2) {
        throw FormatError(*sketch.gridText->flaw);
    }
    return sketch;
}

} // namespace gridfire
