#pragma once

#include <QRect>

#include <vector>

namespace gridfire {

/// A way to cut a rectangle into strips, and each strip into equal tiles.
struct Tiling {
    /// The strips are rows, or else columns.
    bool hasRows = true;
    /// The tiles of each strip. Both run from the left or the top.
    std::vector<std::vector<QRect>> strips;
};

/// Returns the ways to make this many tiles that leave none of them needlessly narrow.
std::vector<Tiling> tilingsOf(QSize size, int count);

} // namespace gridfire
