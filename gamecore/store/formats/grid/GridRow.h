#pragma once

#include "gamecore/store/formats/grid/TextLine.h"

namespace gridfire {

struct GridRow {
    /// Neither of these counts a space as a symbol.
    QString firstSymbol() const;
    qsizetype countSymbols() const;

    /// An empty cell is a space.
    QStringList cells;
    int line = 0;
};

/// The rows that these lines of `text` stand for. Blank lines within `allowed` may be rows too. The rows may still
/// differ in length.
std::vector<GridRow> rowsOf(std::span<const TextLine> lines, const QString& text, LineRange allowed);

/// Whether the first and the last row are unbroken lines of one and the same symbol.
bool isWalled(std::span<const GridRow> rows);

/// Throws FormatError unless all rows are as long, and within the limit.
Size sizeOfRows(const std::vector<GridRow>& rows);

} // namespace gridfire
