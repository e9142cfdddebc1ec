#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/games/expedition/rules/items/Items.h"

namespace gridfire::expedition {

/// Returns the items that a round deals. A run draws a few of each sort by its seed, so that runs differ, and so that
/// the same runes and elixirs come often enough to stack. A single room and the endless mode deal all.
ItemSet poolOf(RunMode mode, Seed seed, std::span<const std::string> locked);

} // namespace gridfire::expedition
