#include "gamecore/store/formats/grid/GridRow.h"

#include "gamecore/store/formats/Source.h"
#include "gamecore/store/formats/sketch/Sketch.h"

#include <QSet>

namespace gridfire {
namespace {

using Lines = std::span<const TextLine>;

/// Takes off an indent that all rows have, and gives back the empty cells that were left off their ends.
std::vector<GridRow> trimmedRowsOf(Lines lines) {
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
        const qsizetype written = lines[y].writtenCells(separator);
        if (separator != u' ' && (written - indent >= width || isShaped)) {
            rows[y].cells.resize(width, " ");
        }
    }
    return rows;
}

/// The numbers of the blank lines that are written as long as these, and lie between them or next to them.
std::set<int> blankLinesAmong(Lines lines, const QString& text, LineRange allowed, QChar separator) {
    const LineRange near{lines.front().number - maxLevelSide, lines.back().number + maxLevelSide};
    std::set<int> blank;
    forEachLine(text, [&](QStringView line, int number) {
        if (allowed.contains(number) && near.contains(number) && isBlank(line) && std::ssize(blank) <= maxLevelSide &&
            TextLine{line.toString()}.writtenCells(separator) == lines.front().writtenCells(separator)) {
            blank.insert(number);
        }
    });
    LineRange taken{lines.front().number, lines.back().number};
    while (blank.contains(taken.first - 1)) {
        --taken.first;
    }
    while (blank.contains(taken.last + 1)) {
        ++taken.last;
    }
    std::erase_if(blank, [&](int number) { return !taken.contains(number); });
    return blank;
}

/// A grid without a wall may have floor at its rim, or whole rows of it. It shows that by having all its lines, even
/// the blank ones, written to one length. Gives no rows for any other grid.
std::vector<GridRow> rowsOfOpenGrid(const QString& text, Lines lines, LineRange allowed) {
    const QChar parting = separatorOf(lines);
    const QChar separator = parting == u' ' ? QChar() : parting;
    const qsizetype width = lines.front().writtenCells(separator);
    std::map<int, GridRow> rows;
    bool hasBlankSides = true;
    // A spreadsheet pads any table with empty rows, so there they count only if the rim is open too.
    bool mayHaveBlankRows = separator.isNull();
    for (const TextLine& line : lines) {
        QStringList cells = line.cells(separator);
        if (line.writtenCells(separator) != width || width > maxLevelSide || !line.key.isEmpty()) {
            return {};
        }
        cells.resize(width, " ");
        hasBlankSides = hasBlankSides && cells.front() == " " && cells.back() == " ";
        mayHaveBlankRows = mayHaveBlankRows || cells.front() == " " || cells.back() == " ";
        rows[line.number] = {cells, line.number};
    }
    for (const int number : mayHaveBlankRows ? blankLinesAmong(lines, text, allowed, separator) : std::set<int>()) {
        rows[number] = {QStringList(width, " "), number};
    }
    const auto inOrder = std::views::values(rows);
    std::vector open(inOrder.begin(), inOrder.end());
    const bool hasBlankRows = rows.size() > lines.size();
    // Spaces that seem to part words are floor only if both signs say so.
    const bool isOpen = parting == u' ' ? hasBlankRows && hasBlankSides
                                        : (hasBlankRows || hasBlankSides) && !isWalled(trimmedRowsOf(lines));
    return isOpen ? std::move(open) : std::vector<GridRow>();
}

} // namespace

QString GridRow::firstSymbol() const {
    const auto found = std::ranges::find_if(cells, [](const QString& cell) { return cell != " "; });
    return found == cells.end() ? QString() : *found;
}

qsizetype GridRow::countSymbols() const {
    return QSet<QString>(cells.begin(), cells.end()).subtract({" "}).size();
}

std::vector<GridRow> rowsOf(std::span<const TextLine> lines, const QString& text, LineRange allowed) {
    if (std::vector<GridRow> open = rowsOfOpenGrid(text, lines, allowed); !open.empty()) {
        return open;
    }
    std::vector<TextLine> inOrder(lines.begin(), lines.end());
    std::ranges::stable_sort(inOrder, {}, &TextLine::keyNumber);
    return trimmedRowsOf(inOrder);
}

bool isWalled(std::span<const GridRow> rows) {
    const auto isSolid = [wall = rows.front().firstSymbol()](const GridRow& row) {
        const qsizetype first = row.cells.indexOf(wall);
        return row.countSymbols() == 1 && first >= 0 &&
               row.cells.count(wall) == row.cells.lastIndexOf(wall) - first + 1;
    };
    return rows.size() > 1 && isSolid(rows.front()) && isSolid(rows.back());
}

Size sizeOfRows(const std::vector<GridRow>& rows) {
    std::vector<int> lengths;
    std::ranges::transform(rows, std::back_inserter(lengths),
                           [](const GridRow& row) { return static_cast<int>(row.cells.size()); });
    const int width = commonWidth(lengths);
    checkSize(width, std::ssize(rows));
    if (width == 0) {
        throw FormatError(phrase("Store", "the row has no cells"));
    }
    checkRowLengths(lengths, width, [&](int y) { return phrase("Store", "line %1").arg(rows[y].line); });
    return {width, static_cast<int>(rows.size())};
}

} // namespace gridfire
