#pragma once

#include "gamecore/model/Catalog.h"
#include "gamecore/store/themes/PackTheme.h"

namespace gridfire {

/// Returns the level as it can stand outside its pack: with the base of the pack's theme in place of that theme.
inline Level asLooseLevel(Level level, const Catalog& catalog) {
    if (level.packTheme) {
        level.theme = baseIn(*level.packTheme, catalog.gameOf(level));
        level.packTheme = {};
    }
    return level;
}

} // namespace gridfire
