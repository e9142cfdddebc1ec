#include "gamecore/store/foreign/GridFinder.h"

#include "gamecore/store/foreign/Sketch.h"
#include "gamecore/store/foreign/TextLine.h"

#include <QHash>
#include <QRegularExpression>

namespace gridfire {
namespace {

/// The last stands for none: each character is a cell.
constexpr std::array<QChar, 5> separators{u'\t', u';', u',', u' ', QChar()};
constexpr std::size_t mostOtherLines = 10'000;

using Lines = std::span<const TextLine>;

/// How often each symbol occurs in some rows. Spaces do not count, since titles and prose have them too.
class Tally {
public:
    void add(const GridRow& row, int times = 1) {
        for (const QString& cell : row.cells) {
            if (cell != " " && (m_counts[cell] += times) == 0) {
                m_counts.remove(cell);
            }
        }
    }

    bool hasMostOf(const GridRow& row) const {
        const auto known =
            std::ranges::count_if(row.cells, [this](const QString& cell) { return m_counts.contains(cell); });
        return 2 * known > row.cells.size() - row.cells.count(" ");
    }

    qsizetype symbols() const { return m_counts.size(); }

private:
    QHash<QString, int> m_counts;
};

qsizetype symbolsIn(const GridRow& row) {
    Tally tally;
    tally.add(row);
    return tally.symbols();
}

QString firstSymbolOf(const GridRow& row) {
    const auto found = std::ranges::find_if(row.cells, [](const QString& cell) { return cell != " "; });
    return found == row.cells.end() ? QString() : *found;
}

/// 0 unless the line is up to three small numbers, as one that gives a grid's size is.
qsizetype sizesIn(const TextLine& line) {
    static const QRegularExpression sizes(R"(^\s*(\d{1,3})(?:[\s,;x]+(\d{1,3}))?(?:[\s,;x]+(\d{1,3}))?[\s,;]*$)");
    return std::max(sizes.match(line.text).lastCapturedIndex(), 0);
}

/// Lines that may be a grid, and how much they look like one.
struct Candidate {
    Lines lines;
    qsizetype score = 0;
};

/// Cuts a text into runs of lines that belong together if their cells are parted in one way.
class Search {
public:
    Search(Lines lines, QChar separator) : m_lines(lines), m_separator(separator) {
        for (const TextLine& line : lines) {
            m_rows.push_back({line.cells(separator), line.number});
        }
    }

    void improve(Candidate& best) const {
        for (std::size_t first = 0, end = 1; first < m_rows.size(); first = end++) {
            if (canBegin(first)) {
                Tally tally;
                for (tally.add(m_rows[first]); end < m_rows.size() && continues(first, end, tally); ++end) {
                    tally.add(m_rows[end]);
                }
                const Candidate candidate = judge(first, end, tally);
                best = candidate.score > best.score ? candidate : best;
            }
        }
    }

private:
    /// Three different small letters in a row, in a line that has spaces, are a word.
    bool isProse(std::size_t index) const {
        static const QRegularExpression word(R"((\p{Ll})(?!\1)(\p{Ll})(?!\1|\2)\p{Ll})");
        const QString text = m_lines[index].text.trimmed();
        return m_separator.isNull() && text.contains(' ') && text.contains(word);
    }

    bool canBegin(std::size_t index) const {
        const qsizetype sizes = sizesIn(m_lines[index]);
        const bool givesSize = sizes > 0 && index + 1 < m_lines.size() && sizes != sizesIn(m_lines[index + 1]);
        return m_rows[index].cells.size() > 1 && !givesSize && !isProse(index);
    }

    /// A row of the wrong length still belongs, so that it is reported and does not cut the level in two.
    bool continues(std::size_t first, std::size_t index, const Tally& above) const {
        const GridRow& row = m_rows[index];
        const GridRow& last = m_rows[index - 1];
        const bool isAfterClosedGrid =
            row.line > last.line + 1 && isWalled(std::span(m_rows).subspan(first, index - first));
        if (m_lines[index].key != m_lines[index - 1].key || row.cells.isEmpty() || isAfterClosedGrid) {
            return false;
        }
        return row.cells.size() == last.cells.size() ||
               (!isProse(index) && (firstSymbolOf(row) == firstSymbolOf(last) || above.hasMostOf(row)));
    }

    /// A title or a remark can be as long as the rows, but it has symbols that no row has.
    bool dropIfTitle(std::size_t index, Tally& tally) const {
        tally.add(m_rows[index], -1);
        const bool isTitle = symbolsIn(m_rows[index]) > 2 && !tally.hasMostOf(m_rows[index]);
        tally.add(m_rows[index], isTitle ? 0 : 1);
        return isTitle;
    }

    /// The taller the better, and a wall counts double. Symbols repeat in a grid, far more than words do in prose.
    Candidate judge(std::size_t first, std::size_t end, Tally& tally) const {
        while (end - first > 2 && dropIfTitle(first, tally)) {
            ++first;
        }
        while (end - first > 2 && dropIfTitle(end - 1, tally)) {
            --end;
        }
        const auto rows = std::span(m_rows).subspan(first, end - first);
        qsizetype cells = 0;
        std::ranges::for_each(rows, [&](const GridRow& row) { cells += row.cells.size(); });
        const bool isGrid = rows.size() > 1 && 2 * tally.symbols() <= cells + 2;
        return {m_lines.subspan(first, rows.size()), isGrid ? std::ssize(rows) * (isWalled(rows) ? 2 : 1) : 0};
    }

    Lines m_lines;
    QChar m_separator;
    std::vector<GridRow> m_rows;
};

/// The first that every line has. Runs of spaces in lines of different numbers of words are floor, and part nothing.
QChar separatorOf(Lines lines) {
    const auto hasGaps = [](const TextLine& line) { return line.text.trimmed().contains("  "); };
    const auto isRagged = [&](const TextLine& line) { return line.cells(u' ').size() != lines[0].cells(u' ').size(); };
    return *std::ranges::find_if(separators, [&](QChar separator) {
        const auto parts = [&](const TextLine& line) { return line.text.trimmed().contains(separator); };
        const bool isFloor =
            separator == u' ' && std::ranges::any_of(lines, hasGaps) && std::ranges::any_of(lines, isRagged);
        return separator.isNull() || (std::ranges::all_of(lines, parts) && !isFloor);
    });
}

/// Takes off an indent that all rows have, and gives back the empty cells that were left off their ends.
std::vector<GridRow> rowsOf(Lines lines) {
    const QChar separator = separatorOf(lines);
    std::vector<GridRow> rows;
    std::ranges::transform(lines, std::back_inserter(rows),
                           [&](const TextLine& line) { return GridRow{line.cells(separator), line.number}; });
    const auto isIndented = [](const GridRow& row) { return row.cells.value(0) == " "; };
    qsizetype indent = 0;
    for (; std::ranges::all_of(rows, isIndented); ++indent) {
        std::ranges::for_each(rows, [](GridRow& row) { row.cells.pop_front(); });
    }
    const qsizetype width =
        std::ranges::max(rows, {}, [](const GridRow& row) { return row.cells.size(); }).cells.size();
    const bool isShaped = separator.isNull() && std::ranges::count_if(rows, isIndented) > 1;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const qsizetype written = separator.isNull() ? lines[y].text.size() : lines[y].text.count(separator) + 1;
        if (separator != u' ' && (written - indent >= width || isShaped)) {
            rows[y].cells.resize(width, " ");
        }
    }
    return rows;
}

} // namespace

std::optional<FoundGrid> findGrid(const QString& text, std::optional<LineRange> wanted) {
    const std::vector<TextLine> lines = linesOf(text, wanted.value_or(LineRange{1, std::numeric_limits<int>::max()}));
    Candidate best{wanted ? Lines(lines) : Lines()};
    for (const QChar separator : separators) {
        if (!wanted && (separator.isNull() || text.contains(separator))) {
            Search(lines, separator).improve(best);
        }
    }
    if (best.lines.empty()) {
        return std::nullopt;
    }
    std::vector<TextLine> inOrder(best.lines.begin(), best.lines.end());
    std::ranges::stable_sort(inOrder, {}, &TextLine::keyNumber);
    FoundGrid grid{.rows = rowsOf(inOrder), .hadKeys = !inOrder.front().key.isEmpty()};
    const LineRange taken{best.lines.front().number, best.lines.back().number};
    forEachLine(text, [&](QStringView line, int number) {
        if (!taken.contains(number) && !isBlank(line) && grid.others.size() < mostOtherLines) {
            grid.others.emplace(number, line.toString());
        }
    });
    return grid;
}

bool isWalled(std::span<const GridRow> rows) {
    const auto isSolid = [wall = firstSymbolOf(rows.front())](const GridRow& row) {
        const qsizetype first = row.cells.indexOf(wall);
        return symbolsIn(row) == 1 && first >= 0 && row.cells.count(wall) == row.cells.lastIndexOf(wall) - first + 1;
    };
    return rows.size() > 1 && isSolid(rows.front()) && isSolid(rows.back());
}

Size sizeOfRows(const std::vector<GridRow>& rows) {
    std::map<qsizetype, int> counts;
    qsizetype width = rows.front().cells.size();
    for (const GridRow& row : rows) {
        if (const int count = ++counts[row.cells.size()]; count > counts[width]) {
            width = row.cells.size();
        }
    }
    checkSize(width, std::ssize(rows));
    if (width == 0) {
        throw ForeignError(phrase("Store", "the row has no cells"));
    }
    for (int y = 0; y < std::ssize(rows); ++y) {
        if (rows[y].cells.size() != width) {
            throw ForeignError(phrase("Store", "row %1 has %2 cells, the others have %3 (%4; rows count from 0)")
                                   .arg(y)
                                   .arg(rows[y].cells.size())
                                   .arg(width)
                                   .arg(phrase("Store", "line %1").arg(rows[y].line)));
        }
    }
    return {static_cast<int>(width), static_cast<int>(rows.size())};
}

} // namespace gridfire
