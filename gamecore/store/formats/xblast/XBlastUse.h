#pragma once

#include "gamecore/store/formats/xblast/XBlastLevel.h"

namespace gridfire::xblast {

/// Which of a level's rules can ever come into play. Many levels set rules that cannot, and to drop those is no loss.
struct Use {
    explicit Use(const XBlastLevel& level);

    /// Somebody can take the level's extra.
    bool hasExtra = false;
    bool hasViruses = false;
    bool hasOwnBombs = false;
    bool hasSpecialBombs = false;
    /// Some lie on the map, or hide in boxes.
    bool hasLiveBombs = false;
    bool hasAnyBombs = false;
    bool hasSlidingBombs = false;
    /// A player or a bomb can leave the map at one edge, and so come back at the other.
    bool wraps = false;
};

/// Returns the `key` without which this extra or part of the kit does nothing. It is empty if that needs none.
QString keyNeededBy(const QString& power);

} // namespace gridfire::xblast
