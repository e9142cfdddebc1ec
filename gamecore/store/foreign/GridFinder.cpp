#include "gamecore/store/foreign/GridFinder.h"

#include "gamecore/store/foreign/Sketch.h"

#include <QRegularExpression>
#include <QSet>

namespace gridfire {
namespace {

/// A file with more is not a grid with some notes, and is not searched further.
constexpr int mostLines = 8 * maxLevelSide;
constexpr int mostLineLetters = 64 * maxLevelSide;
constexpr int leastSide = 2;

struct Line {
    QString text;
    int number = 0;
};

/// A row as source code has it, in quotes or brackets, loses them.
QString unwrapped(QStringView line) {
    static const QRegularExpression wrapped(
        R"re(^\s*(?|"([^"]*)"|'([^']*)'|[\[{]+([^\[\]{}]*,[^\[\]{}]*)[\]}]+)[,;]?\s*$)re");
    const QString text = line.toString().normalized(QString::NormalizationForm_C);
    const QRegularExpressionMatch match = wrapped.match(text);
    return match.hasMatch() ? match.captured(1) : text;
}

std::vector<Line> linesOf(const QString& text) {
    std::vector<Line> lines;
    forEachLine(text, [&](QStringView line, int number) {
        if (!line.trimmed().isEmpty()) {
            // Nothing of such a size is a grid within the limit, however its cells are parted.
            checkSize(line.size() > mostLineLetters ? line.size() : 0,
                      lines.size() == mostLines ? text.count(u'\n') : 0);
            lines.push_back({unwrapped(line), number});
        }
    });
    return lines;
}

/// By characters if there is no separator. Stops a little beyond the limit, which is enough to refuse it.
QStringList cellsOf(const QString& line, QChar separator) {
    constexpr int mostCells = maxLevelSide + 1;
    QStringList cells;
    if (separator.isNull()) {
        qsizetype end = line.size();
        while (end > 0 && line[end - 1].isSpace()) {
            --end;
        }
        return charactersOf(QStringView(line).left(std::min<qsizetype>(end, qsizetype{3} * mostCells)))
            .mid(0, mostCells);
    }
    for (QStringView cell :
         QStringView(line).tokenize(separator, separator == ' ' ? Qt::SkipEmptyParts : Qt::KeepEmptyParts)) {
        cell = cell.trimmed();
        if (cell.size() >= 2 && cell.front() == cell.back() && QStringView(u"\"'").contains(cell.front())) {
            cell = cell.mid(1, cell.size() - 2).trimmed();
        }
        cells.push_back(cell.isEmpty() ? " " : cell.toString());
        if (cells.size() == mostCells) {
            break;
        }
    }
    // Spreadsheets, and people, end a row with separators.
    while (!cells.isEmpty() && cells.back() == " ") {
        cells.pop_back();
    }
    return cells;
}

/// The lines [first, last) of one way to part cells.
class Block {
public:
    Block(const std::vector<Line>& lines, QChar separator) : m_lines(&lines), m_separator(separator) {
        for (const Line& line : lines) {
            m_widths.push_back(cellsAt(&line - lines.data()).size());
        }
        findSeed();
        while (height() > leastSide && isStranger(m_first, m_first + 1, m_last)) {
            ++m_first;
        }
        while (height() > leastSide && isStranger(m_last - 1, m_first, m_last - 1)) {
            --m_last;
        }
        m_alphabet = alphabetOf(m_first, m_last);
        while (height() > 0 && m_first > 0 && belongs(m_first - 1, m_first)) {
            --m_first;
        }
        while (height() > 0 && m_last < std::ssize(lines) && belongs(m_last, m_last - 1)) {
            ++m_last;
        }
        // Of several grids, each walled in and with an empty line between them, the first is taken.
        for (qsizetype index = m_first + leastSide; index < m_last; ++index) {
            if (lines[index].number > lines[index - 1].number + 1 && alphabetOf(index - 1, index + 1).size() == 1) {
                m_last = index;
            }
        }
    }

    qsizetype height() const { return m_last - m_first; }

    /// Symbols repeat in a grid, far more than words do in prose.
    bool isGrid() const {
        if (height() < leastSide) {
            return false;
        }
        const qsizetype cells = std::reduce(m_widths.begin() + m_first, m_widths.begin() + m_last);
        if (alphabetOf(m_first, m_last).size() * 2 > cells + 2) {
            return false;
        }
        return m_separator.isNull() ? !isProse() : !isPartOfCharacterGrid();
    }

    FoundGrid found() const {
        FoundGrid grid;
        for (qsizetype index = 0; index < std::ssize(*m_lines); ++index) {
            const Line& line = (*m_lines)[index];
            if (index >= m_first && index < m_last) {
                grid.rows.push_back({cellsAt(index), line.number});
            } else if (m_widths[index] > 0) {
                grid.others.push_back({{line.text}, line.number});
            }
        }
        pad(grid.rows);
        return grid;
    }

private:
    QStringList cellsAt(qsizetype index) const { return cellsOf((*m_lines)[index].text, m_separator); }

    /// The run of equally long lines that has the most cells. A shaped level may have no long one.
    void findSeed() {
        qsizetype mostCells = 0;
        for (qsizetype first = 0, last = 0; first < std::ssize(m_widths); first = last) {
            while (last < std::ssize(m_widths) && m_widths[last] == m_widths[first]) {
                ++last;
            }
            const qsizetype cells = (last - first > 1 ? (last - first) * m_widths[first] : 0) + 1;
            if (m_widths[first] >= leastSide && cells > mostCells) {
                mostCells = cells;
                m_first = first;
                m_last = last;
                m_width = m_widths[first];
            }
        }
    }

    QSet<QString> alphabetOf(qsizetype first, qsizetype last) const {
        QSet<QString> alphabet;
        for (qsizetype index = first; index < std::min<qsizetype>(last, first + maxLevelSide); ++index) {
            for (const QString& cell : cellsAt(index)) {
                alphabet.insert(cell);
            }
        }
        return alphabet;
    }

    bool isNumbers(qsizetype index) const {
        static const QRegularExpression numbers(R"(^\s*\d+([\s,;x]+\d+){0,5}[\s,;]*$)");
        return numbers.match((*m_lines)[index].text).hasMatch();
    }

    /// Whether most of a line's cells, spaces aside, are among these.
    bool speaks(qsizetype index, const QSet<QString>& alphabet) const {
        QStringList cells = cellsAt(index);
        cells.removeAll(" ");
        return 2 * std::ranges::count_if(cells, [&](const QString& cell) { return alphabet.contains(cell); }) >
               cells.size();
    }

    /// A title, or a line of sizes, that happens to be as long as the rows.
    bool isStranger(qsizetype index, qsizetype first, qsizetype last) const {
        const QSet<QString> alphabet = alphabetOf(first, std::min(last, first + 8)) + alphabetOf(last - 1, last);
        if (m_separator.isNull() && isNumbers(index) && cellsAt(index).contains(" ") && !alphabet.contains(" ")) {
            return true;
        }
        const QSet<QString> own = alphabetOf(index, index + 1);
        const bool isVaried = own.size() > (own.intersects(alphabet) ? 4 : 2);
        return !speaks(index, alphabet) && (isNumbers(index) ? !isNumbers(first) : isVaried);
    }

    /// A row of the wrong length still belongs, so that it is reported and does not cut the level in two.
    bool belongs(qsizetype index, qsizetype neighbour) const {
        const Line& line = (*m_lines)[index];
        const Line& next = (*m_lines)[neighbour];
        const QStringList cells = cellsAt(index);
        const bool isClosed = alphabetOf(neighbour, neighbour + 1).size() == 1;
        if (cells.isEmpty() || (isClosed && std::abs(line.number - next.number) > 1 && height() > 1)) {
            return false;
        }
        if (index < neighbour && isNumbers(index) && cells.size() != m_width &&
            (cells.size() <= 3 || (cells.contains(" ") && !m_alphabet.contains(" ")))) {
            return false;
        }
        const bool isFramed = cells.size() * 2 > m_width && cells.front() == cells.back() &&
                              cells.front() == cellsAt(neighbour).front() && (!isClosed || height() == 1);
        return isFramed || (speaks(index, m_alphabet) && !hasWords(line.text) && (cells.size() > 1 || !isClosed));
    }

    bool hasWords(const QString& text) const {
        static const QRegularExpression words(R"(\p{Ll}{3}\W? +\p{L}{2,})");
        return m_separator.isNull() && words.match(text).hasMatch();
    }

    bool isProse() const {
        const auto lines = std::span(*m_lines).subspan(m_first, height());
        return 2 * std::ranges::count_if(lines, [this](const Line& line) { return hasWords(line.text); }) >= height();
    }

    /// "# # # #" may be four cells, but not beside "#######", and not if other rows have more spaces.
    bool isPartOfCharacterGrid() const {
        const auto isSolid = [&](qsizetype index, qsizetype neighbour) {
            return index >= 0 && index < std::ssize(m_widths) && m_widths[index] == 1 &&
                   (*m_lines)[index].text.trimmed().size() == (*m_lines)[neighbour].text.trimmed().size() &&
                   m_alphabet.contains((*m_lines)[index].text.trimmed().left(1));
        };
        const bool isRagged = std::any_of(m_widths.begin() + m_first, m_widths.begin() + m_last,
                                          [this](qsizetype width) { return width != m_width; });
        const bool hasGaps = std::any_of(m_lines->begin() + m_first, m_lines->begin() + m_last,
                                         [](const Line& line) { return line.text.trimmed().contains("  "); });
        return isSolid(m_first - 1, m_first) || isSolid(m_last, m_last - 1) ||
               (m_separator == ' ' && isRagged && hasGaps);
    }

    /// Takes off an indent that all rows have, and gives back the empty cells that were lost from their ends.
    void pad(std::vector<GridRow>& rows) const {
        const auto isIndented = [](const GridRow& row) { return row.cells.front() == " "; };
        qsizetype indent = 0;
        for (; std::ranges::all_of(rows, isIndented); ++indent) {
            std::ranges::for_each(rows, [](GridRow& row) { row.cells.pop_front(); });
        }
        const qsizetype width =
            std::ranges::max(rows, {}, [](const GridRow& row) { return row.cells.size(); }).cells.size();
        const bool isShaped = std::ranges::count_if(rows, isIndented) > 1;
        for (qsizetype index = m_first; GridRow & row : rows) {
            const QString& text = (*m_lines)[index++].text;
            const qsizetype written = (m_separator.isNull() ? text.size() : text.count(m_separator) + 1) - indent;
            if (m_separator != ' ' && (written >= width || (isShaped && m_separator.isNull()))) {
                row.cells.resize(width, " ");
            }
        }
    }

    const std::vector<Line>* m_lines;
    QChar m_separator;
    std::vector<qsizetype> m_widths;
    qsizetype m_first = 0;
    qsizetype m_last = 0;
    qsizetype m_width = 0;
    QSet<QString> m_alphabet;
};

} // namespace

std::optional<FoundGrid> findGrid(const QString& text) {
    const std::vector<Line> lines = linesOf(text);
    std::optional<Block> best;
    for (const QChar separator : {u'\t', u';', u',', u' '}) {
        if (text.contains(separator)) {
            Block block(lines, separator);
            if (block.isGrid() && (!best || block.height() > best->height())) {
                best = std::move(block);
            }
        }
    }
    // Words are characters too, so characters win only where they show a much taller grid.
    if (Block block(lines, {}); block.isGrid() && (!best || block.height() >= 2 * best->height())) {
        best = std::move(block);
    }
    return best ? std::optional(best->found()) : std::nullopt;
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
