#include "gamecore/store/formats/grid/GridFinder.h"

#include <QHash>
#include <QRegularExpression>

namespace gridfire {
namespace {

constexpr std::size_t maxOtherLines = 10'000;

using Lines = std::span<const TextLine>;

/// How often each symbol occurs in some rows. Spaces do not count, since titles and prose have them too.
class Tally {
public:
    void add(const GridRow& row, int times = 1) {
        for (const QString& cell : row.cells) {
            m_counts[cell] += cell == " " ? 0 : times;
            if (m_counts.value(cell) == 0) {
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

/// 0 unless the line is up to three small numbers, as one that gives a grid's size is.
qsizetype sizesIn(const TextLine& line) {
    static const QRegularExpression sizes(R"(^\s*(\d{1,3})(?:[\s,;x]+(\d{1,3}))?(?:[\s,;x]+(\d{1,3}))?[\s,;]*$)");
    return std::max(sizes.match(line.text).lastCapturedIndex(), 0);
}

/// Whether it counts up from 0 or 1, as a spreadsheet's header does.
bool numbersColumns(const GridRow& row) {
    int next = row.cells.front() == "0" ? 0 : 1;
    return std::ranges::all_of(row.cells, [&](const QString& cell) { return cell == QString::number(next++); });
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
        const bool isAsLong =
            row.cells.size() == last.cells.size() ||
            (m_separator.isNull() && m_lines[index].text.size() == m_lines[index - 1].text.size() && !isProse(index));
        return isAsLong || (!isProse(index) && sizesIn(m_lines[index]) + sizesIn(m_lines[index - 1]) == 0 &&
                            (row.firstSymbol() == last.firstSymbol() || above.hasMostOf(row)));
    }

    /// A title or a remark can be as long as the rows, but it has symbols that no row has.
    bool dropIfTitle(std::size_t index, Tally& tally) const {
        tally.add(m_rows[index], -1);
        const bool isTitle =
            m_rows[index].countSymbols() > 2 && (!tally.hasMostOf(m_rows[index]) || numbersColumns(m_rows[index]));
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

} // namespace

std::optional<FoundGrid> findGrid(const QString& text, std::optional<LineRange> wanted) {
    const LineRange allowed = wanted.value_or(LineRange{1, std::numeric_limits<int>::max()});
    const std::vector<TextLine> lines = linesOf(text, allowed);
    Candidate best{wanted ? Lines(lines) : Lines()};
    for (const QChar separator : cellSeparators) {
        if (!wanted && (separator.isNull() || text.contains(separator))) {
            Search(lines, separator).improve(best);
        }
    }
    if (best.lines.empty()) {
        return std::nullopt;
    }
    FoundGrid grid{.rows = rowsOf(best.lines, text, allowed), .hadKeys = !best.lines.front().key.isEmpty()};
    const LineRange taken{best.lines.front().number, best.lines.back().number};
    forEachLine(text, [&](QStringView line, int number) {
        if (!taken.contains(number) && !isBlank(line) && grid.others.size() < maxOtherLines) {
            grid.others.emplace(number, line.toString());
        }
    });
    return grid;
}

} // namespace gridfire
