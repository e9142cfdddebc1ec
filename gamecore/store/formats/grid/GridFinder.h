#pragma once

#include "gamecore/store/formats/Source.h"
#include "gamecore/store/formats/grid/GridRow.h"

namespace gridfire {

/// The rows may still differ in length.
struct FoundGrid {
    std::vector<GridRow> rows;
    /// The lines that are neither the grid nor empty, by their numbers.
    std::map<int, QString> others;
    /// Whether the rows stood behind keys, as in "Row.0 = #####".
    bool hadKeys = false;
};

/// The grid on these lines, or without any on those that look most like one. Its cells are characters, or words parted
/// by tabs, semicolons, commas or spaces. Throws FormatError for a text that is too large to be searched.
std::optional<FoundGrid> findGrid(const QString& text, std::optional<LineRange> wanted = {});

} // namespace gridfire
