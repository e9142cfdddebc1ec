#include "editor/foreign/LinePicker.h"

#include "gamecore/store/formats/Source.h"

#include <QFontDatabase>
#include <QStringListModel>

namespace gridfire {
namespace {

constexpr int maxLines = 10'000;
constexpr int maxLetters = 300;

QStringList numberedLines(const QString& text) {
    const int digits = static_cast<int>(QString::number(std::min<qsizetype>(text.count(u'\n') + 1, maxLines)).size());
    QStringList lines;
    forEachLine(text.endsWith(u'\n') ? text.chopped(1) : text, [&](QStringView line, int number) {
        if (number <= maxLines) {
            lines.push_back(QString::number(number).rightJustified(digits) + "  " + line.left(maxLetters).toString());
        }
    });
    return lines;
}

} // namespace

LinePicker::LinePicker(const GridText& source, std::function<void(LineRange)> onPicked) {
    setObjectName("lines");
    setProperty("role", "lines");
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(ContiguousSelection);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setModel(new QStringListModel(numberedLines(source.text), this));
    if (source.lines) {
        const QModelIndex first = model()->index(source.lines->first - 1, 0);
        setCurrentIndex(first);
        selectionModel()->select({first, model()->index(source.lines->last - 1, 0)},
                                 QItemSelectionModel::ClearAndSelect);
        scrollTo(first.siblingAtRow(std::max(first.row() - 1, 0)), PositionAtTop);
    }
    // Only now, since the first selection is not the user's.
    m_onPicked = std::move(onPicked);
}

void LinePicker::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    if (const QModelIndexList rows = selectedIndexes(); m_onPicked && !rows.isEmpty()) {
        const auto [first, last] = std::ranges::minmax(rows, {}, &QModelIndex::row);
        m_onPicked({first.row() + 1, last.row() + 1});
    }
}

} // namespace gridfire
