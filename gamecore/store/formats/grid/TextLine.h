#pragma once

#include "gamecore/store/formats/sketch/Legend.h"

#include <QStringList>

#include <span>

namespace gridfire {

/// A line of a text file that may be a row of a grid.
struct TextLine {
    /// Its cells: characters, if there is no separator. Empty cells at its end are left off. It stops a little beyond
    /// the limit of a row, which is enough to refuse it.
    QStringList cells(QChar separator) const;
    /// How many cells it is written with, counting the empty ones at its end.
    qsizetype writtenCells(QChar separator) const {
        return separator.isNull() ? text.size() : text.count(separator) + 1;
    }

    /// Without a key before it, and without the quotes or brackets that a row has in source code.
    QString text;
    /// What stood before the text, as "Row." in "Row.0 = #####". The rows of one grid have the same.
    QString key;
    /// The 0 in that example.
    int keyNumber = 0;
    int number = 0;
};

/// The lines within `range` that have more than spaces and empty cells. Throws FormatError if there are too many, or
/// if one is too long, to be a grid with some notes.
std::vector<TextLine> linesOf(const QString& text, LineRange range);

/// What can part the cells of a row. The last stands for none: each character is a cell.
inline constexpr std::array<QChar, 5> cellSeparators{u'\t', u';', u',', u' ', QChar()};

/// The first of those that all these lines have. There is at least one line.
QChar separatorOf(std::span<const TextLine> lines);

bool isBlank(QStringView line);

} // namespace gridfire
