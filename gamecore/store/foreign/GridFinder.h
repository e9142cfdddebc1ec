#pragma once

#include "gamecore/store/foreign/Source.h"

namespace gridfire {

struct GridRow {
    /// An empty cell is a space.
    QStringList cells;
    int line = 0;
};

/// The rows may still differ in length.
struct FoundGrid {
    std::vector<GridRow> rows;
    /// The lines that are neither the grid nor empty.
    std::vector<GridRow> others;
};

/// Finds the grid among titles, numbers and prose. Its cells are characters, or words parted by commas, semicolons,
/// tabs or spaces. Throws ForeignError for one that is too large.
std::optional<FoundGrid> findGrid(const QString& text);

/// Throws ForeignError unless all rows are as long, and within the limit.
Size sizeOfRows(const std::vector<GridRow>& rows);

} // namespace gridfire
