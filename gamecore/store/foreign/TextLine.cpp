#include "gamecore/store/foreign/TextLine.h"

#include "gamecore/store/foreign/Sketch.h"
#include "gamecore/store/foreign/Source.h"

#include <QRegularExpression>

namespace gridfire {
namespace {

constexpr int mostLines = 8 * maxLevelSide;
constexpr int mostLineLetters = 64 * maxLevelSide;
constexpr int mostCells = maxLevelSide + 1;

TextLine parseLine(QStringView written, int number) {
    // A key has a number or a space at its sign, or else "xxx=+++" would have one.
    static const QRegularExpression keyed(
        R"(^\s*(?|(\p{L}{3}[\p{L}_.\[-]{0,30}) ?(\d{1,4})\]? *[=:]|(\p{L}{3}[\w.-]{0,30})(?: +=|[=:] )))");
    static const QRegularExpression wrapped(
        R"re(^\s*(?|"([^"]*)"|'([^']*)'|[\[{]+([^\[\]{}]*,[^\[\]{}]*)[\]}]+)[,;]?\s*$)re");
    const QString whole = written.toString().normalized(QString::NormalizationForm_C);
    const QRegularExpressionMatch key = keyed.match(whole);
    const QString text = key.hasMatch() ? whole.mid(key.capturedEnd()) : whole;
    const QRegularExpressionMatch inner = wrapped.match(text);
    return {inner.hasMatch() ? inner.captured(1) : text, key.captured(1), key.captured(2).toInt(), number};
}

QStringList wordsOf(QStringView line, QChar separator) {
    QStringList cells;
    for (QStringView cell : line.tokenize(separator, separator == ' ' ? Qt::SkipEmptyParts : Qt::KeepEmptyParts)) {
        cell = cell.trimmed();
        if (cell.size() >= 2 && cell.front() == cell.back() && QStringView(u"\"'").contains(cell.front())) {
            cell = cell.mid(1, cell.size() - 2).trimmed();
        }
        cells.push_back(cell.isEmpty() ? " " : cell.toString());
        if (cells.size() == mostCells) {
            break;
        }
    }
    return cells;
}

} // namespace

QStringList TextLine::cells(QChar separator) const {
    QStringList cells = separator.isNull()
                            ? charactersOf(QStringView(text).left(qsizetype{3} * mostCells)).mid(0, mostCells)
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
            checkSize(line.size() > mostLineLetters ? line.size() : 0,
                      lines.size() == mostLines ? text.count(u'\n') : 0);
            lines.push_back(parseLine(line, number));
        }
    });
    return lines;
}

bool isBlank(QStringView line) {
    return std::ranges::all_of(line, [](QChar each) { return each.isSpace() || each == u',' || each == u';'; });
}

} // namespace gridfire
