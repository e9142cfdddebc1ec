#pragma once

#include "gamecore/store/import/Delivery.h"

namespace gridfire {

/// The warnings about the levels of a large import, summed up.
struct WarningTally {
    struct Row {
        Phrase warning;
        int levels = 0;
    };

    /// Returns nothing if so few levels have warnings that those are quickly read one by one.
    static std::optional<WarningTally> of(const Delivery& delivery);

    /// Says how many levels have warnings, and how many have none.
    Phrase headline() const;
    /// There is a line for each of the most common warnings, and one for all the others.
    std::vector<Phrase> lines() const;

    int warnedLevels = 0;
    int cleanLevels = 0;
    /// The most common come first.
    std::vector<Row> rows;
};

} // namespace gridfire
