#include "gamecore/store/formats/grid/TextLine.h"

#include "gamecore/store/formats/Source.h"
#include "gamecore/store/formats/sketch/Sketch.h"

#include <QRegularExpression>

namespace gridfire {
namespace {

constexpr int maxLines = 8 * maxLevelSide;
constexpr int maxLineLetters = 64 * maxLevelSide;
constexpr int maxCells = maxLevelSide + 1;

/// Without the quotes or brackets that a row has in source code.
QString unwrapped(const QString& text) {
    static const QRegularExpression wrapped(
        R"re(^\s*(?|"([^"]*)"|'([^']*)'|[\[{]++([^\[\]{},]*+,[^\[\]{}]*+)[\]}]++)[,;]?\s*$)re");
    const QRegularExpressionMatch inner = wrapped.match(text);
    return inner.hasMatch() ? inner.captured(1) : text;
}

TextLine parseLine(QStringView written, int number) {
    // A key has a number or a space at its sign, or else "xxx=+++" would have one. A dash is YAML's key.
    static const QRegularExpression keyed(
        R"(^\s*(?|(\p{L}{3}[\p{L}_.\[-]{0,30}) ?(\d{1,4})\]? *[=:]|(\p{L}{3}[\w.-]{0,30})(?: +=|[=:] )|(-) (?=["'\[])))");
    static const QRegularExpression declaration(R"(^[^=]{1,80}=[^\[{]{0,40}(?=[\[{]{2}))");
    const QString whole = written.toString().normalized(QString::NormalizationForm_C).remove(declaration);
    const QRegularExpressionMatch key = keyed.match(whole);
    return {unwrapped(key.hasMatch() ? whole.mid(key.capturedEnd()) : whole), key.captured(1), key.captured(2).toInt(),
            number};
}

/// "0=" or "row=" could be the start of a row, so it is a key only beside a line that has the next number or that word.
void takeShortKeys(std::vector<TextLine>& lines) {
    static const QRegularExpression keyed(R"(^\s*(?|(\p{L}{0,2})(\d{1,3}) *[=:]|(\p{L}{3,30})=))");
    std::vector<QRegularExpressionMatch> keys;
    std::ranges::transform(lines, std::back_inserter(keys),
                           [](const TextLine& line) { return keyed.match(line.text); });
    const auto follows = [&](std::size_t index) {
        if (index == 0 || index == keys.size() || !keys[index].hasMatch() || !keys[index - 1].hasMatch()) {
            return false;
        }
        const int step = std::abs(keys[index].captured(2).toInt() - keys[index - 1].captured(2).toInt());
        return keys[index].captured(1) == keys[index - 1].captured(1) && step == (keys[index].hasCaptured(2) ? 1 : 0);
    };
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (const QRegularExpressionMatch& key = keys[index];
            lines[index].key.isEmpty() && (follows(index) || follows(index + 1))) {
            lines[index] = {unwrapped(lines[index].text.mid(key.capturedEnd())), key.captured(1) + '=',
                            key.captured(2).toInt(), lines[index].number};
        }
    }
}

/// The columns in which the words of a line begin, or end.
QList<qsizetype> wordEdges(const TextLine& line, bool atEnds) {
    static const QRegularExpression word(R"(\S+)");
    QList<qsizetype> columns;
    for (const QRegularExpressionMatch& match : word.globalMatch(line.text)) {
        columns.push_back(atEnds ? match.capturedEnd() : match.capturedStart());
    }
    return columns;
}

/// Spaces that part words come singly, or else pad the words into columns. Any others are floor.
bool areSpacesFloor(std::span<const TextLine> lines) {
    const auto allAgree = [&](const auto& measure) {
        return std::ranges::all_of(
            lines, [&, first = measure(lines[0])](const TextLine& line) { return measure(line) == first; });
    };
    const bool hasGaps =
        std::ranges::any_of(lines, [](const TextLine& line) { return line.text.trimmed().contains("  "); });
    if (!allAgree([](const TextLine& line) { return line.text.size(); })) {
        return hasGaps && !allAgree([](const TextLine& line) { return line.cells(u' ').size(); });
    }
    const bool isPadded =
        hasGaps || std::ranges::any_of(lines, [](const TextLine& line) { return line.text.startsWith(' '); });
    return isPadded && !allAgree([](const TextLine& line) { return wordEdges(line, false); }) &&
           !allAgree([](const TextLine& line) { return wordEdges(line, true); });
}

QStringList wordsOf(QStringView line, QChar separator) {
    QStringList cells;
    for (QStringView cell : line.tokenize(separator, separator == ' ' ? Qt::SkipEmptyParts : Qt::KeepEmptyParts)) {
        cell = cell.trimmed();
        if (cell.size() >= 2 && cell.front() == cell.back() && QStringView(u"\"'").contains(cell.front())) {
            cell = cell.mid(1, cell.size() - 2).trimmed();
        }
        cells.push_back(cell.isEmpty() ? " " : cell.toString());
        if (cells.size() == maxCells) {
            break;
        }
    }
    return cells;
}

} // namespace

QStringList TextLine::cells(QChar separator) const {
    QStringList cells = separator.isNull()
                            ? charactersOf(QStringView(text).left(qsizetype{3} * maxCells)).mid(0, maxCells)
                            : wordsOf(text, separator);
    while (!cells.isEmpty() && cells.back().trimmed().isEmpty()) {
        cells.pop_back();
    }
    return cells;
}

std::vector<TextLine> linesOf(const QString& text, LineRange range) {
    std::vector<TextLine> lines;
    forEachLine(text, [&](QStringView line, int number) {
        if (range.contains(number) && !isBlank(line)) {
            checkSize(line.size() > maxLineLetters ? line.size() : 0, lines.size() == maxLines ? text.count(u'\n') : 0);
            lines.push_back(parseLine(line, number));
        }
    });
    takeShortKeys(lines);
    return lines;
}

QChar separatorOf(std::span<const TextLine> lines) {
    return *std::ranges::find_if(cellSeparators, [&](QChar separator) {
        const auto parts = [&](const TextLine& line) { return line.text.trimmed().contains(separator); };
        return separator.isNull() ||
               (std::ranges::all_of(lines, parts) && (separator != u' ' || !areSpacesFloor(lines)));
    });
}

bool isBlank(QStringView line) {
    return std::ranges::all_of(line, [](QChar each) { return each.isSpace() || each == u',' || each == u';'; });
}

} // namespace gridfire
