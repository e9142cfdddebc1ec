#pragma once

#include "gamecore/games/arena/Vocabulary.h"
#include "gamecore/model/Level.h"

namespace gridfire::arena {

/// The options that change what bombs are, and what they do by themselves.
struct BombRules {
    BombKind usualKind = BombKind::Plain;
    BombKind kegKind = BombKind::Plain;
    BombKind specialKind = BombKind::Surprise;
    bool secondKeyDetonates = false;
    bool slideStuns = false;
    /// Every new bomb sets off this way.
    std::optional<Direction> slide;
    /// A bomb at rest sets off by itself in one tick out of this many. At 0 it never does.
    int hauntTicks = 0;
    int wallBombPercent = 0;
    int wallBombRange = 1;

    static BombRules of(const Properties& options);
    bool operator==(const BombRules&) const = default;
};

} // namespace gridfire::arena
