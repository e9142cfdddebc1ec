#pragma once

#include "gamecore/model/Scene.h"

/// The figures of docs/arena.md. Changing one changes rounds: raise rulesVersion.
namespace gridfire::arena {

inline constexpr int rulesVersion = 1;
inline constexpr int maxSeats = 8;

inline constexpr int walkUnitsPerTick = 15;
inline constexpr int skateUnitsPerTick = 20;
inline constexpr int slowUnitsPerTick = 8;
inline constexpr int slideUnitsPerTick = 30;

inline constexpr int firstBombCount = 1;
inline constexpr int firstRangeCells = 2;
inline constexpr int weakRangeCells = 1;
inline constexpr int fuseTicks = 150;
inline constexpr int blastTicksPerCell = 3;
inline constexpr int burnTicks = 30;
inline constexpr int throwCells = 2;
inline constexpr int mortarTicks = 90;

inline constexpr int invincibleTicks = 8 * ticksPerSecond;
inline constexpr int ghostTicks = 8 * ticksPerSecond;
inline constexpr int curseTicks = 10 * ticksPerSecond;
inline constexpr int obstaclesPerItem = 3;
inline constexpr int usualDropPercent = 30;

inline constexpr int cellsPerWhim = 10;
inline constexpr int choicesPerMistake = 5;
inline constexpr int monsterClearanceSteps = 4;

inline constexpr int lastStandTicks = 150;
inline constexpr int usualShrinkSeconds = 60;
inline constexpr int minRingTicks = 3 * ticksPerSecond;
inline constexpr int ringWarningTicks = 3 * ticksPerSecond;

} // namespace gridfire::arena
