#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

inline constexpr int beltTicksPerCell = unitsPerCell / beltUnitsPerTick;

/// Blocks and items go a whole cell at a time, on a beat. That comes when something that set out from the middle of a
/// belt as the round began would cross into the next cell.
constexpr int ticksSinceBeltBeat(int tick) {
    return (tick + (beltTicksPerCell / 2)) % beltTicksPerCell;
}

/// Carries players, monsters, blocks and items. Bombs are carried as they move.
void runBelts(State& state);

} // namespace gridfire::arena
