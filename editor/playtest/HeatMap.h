#pragma once

#include "ui/view/CellScale.h"

#include <map>
#include <optional>

class QPainter;

namespace gridfire {

/// A playtest's deaths, drawn over the level as small marks, so that what is in each cell can still be seen.
struct HeatMap {
    enum class Kind : std::uint8_t {
        /// The counts are of deaths.
        Deaths,
        /// The counts say how many more died than in the last run. They are negative where fewer did.
        Change
    };

    Kind kind = Kind::Deaths;
    std::map<Cell, int> counts;
    /// The place that is chosen for watching.
    std::optional<Cell> chosen;

    void draw(QPainter& painter, CellScale scale, const QRect& cells) const;

    bool operator==(const HeatMap&) const = default;
};

} // namespace gridfire
