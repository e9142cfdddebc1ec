#pragma once

#include "gamecore/model/Scene.h"

/// The figures of docs/arena.md. Changing one changes rounds: raise rulesVersion.
namespace gridfire::arena {

inline constexpr int rulesVersion = 2;
inline constexpr int maxSeats = 8;

inline constexpr int walkUnitsPerTick = 15;
inline constexpr int skateUnitsPerTick = 20;
inline constexpr int slowUnitsPerTick = 8;
inline constexpr int hastyUnitsPerTick = 30;
inline constexpr int slideUnitsPerTick = 30;

inline constexpr int firstBombCount = 1;
inline constexpr int firstRangeCells = 2;
inline constexpr int weakRangeCells = 1;
inline constexpr int usualFuseTicks = 150;
inline constexpr int blastTicksPerCell = 3;
inline constexpr int burnTicks = 30;
inline constexpr int throwCells = 2;
inline constexpr int mortarTicks = 90;

inline constexpr int invincibleTicks = 8 * ticksPerSecond;
inline constexpr int ghostTicks = 8 * ticksPerSecond;
inline constexpr int curseTicks = 10 * ticksPerSecond;
inline constexpr int obstaclesPerItem = 3;
inline constexpr int usualDropPercent = 30;

inline constexpr int maxHearts = 9;
/// After a heart or a mount has taken a hit, nothing harms the player for this long.
inline constexpr int safeAfterHitTicks = 120;
inline constexpr int stunTicks = 60;
inline constexpr int punchCells = 3;
inline constexpr int jumpCells = 2;
inline constexpr int jumpTicks = 16;
inline constexpr int tongueCells = 2;
inline constexpr int pumpCells = 2;
inline constexpr int cloakTicks = 5 * ticksPerSecond;
/// A scattered item is shown in the air for this long.
inline constexpr int scatterTicks = 30;

inline constexpr int usualMaybePercent = 75;
inline constexpr int specialBombsPerItem = 3;
inline constexpr int maxSpecialBombs = 999;
/// A grenade's square reaches no further than this from its middle.
inline constexpr int maxGrenadeCells = 14;
/// A firecracker always spreads this many times. One in so many is wild, and spreads that much more.
inline constexpr int sureCrackles = 2;
inline constexpr int crackersPerWildOne = 10;
inline constexpr int wildCrackles = 5;
inline constexpr int maxSparkGeneration = 60;
/// A fungus grows when this much of a fuse has burnt.
inline constexpr int growthPercent = 40;
inline constexpr int youngCells = 2;
/// Bombs breed, and walls launch them, only while there are fewer than this.
inline constexpr int maxBombCrowd = 200;
inline constexpr int volleyTicks = 8 * ticksPerSecond;
inline constexpr int fullVolleyAtTick = 96 * ticksPerSecond;

inline constexpr int usualTimedRoundSeconds = 120;
/// A crown that was knocked off flies up to this many steps, and cannot be taken in the air.
inline constexpr int crownFlightSteps = 3;
inline constexpr int crownFlightTicks = 30;
inline constexpr int rideUnitsPerTick = 20;
inline constexpr int mountRimTicks = 60;
inline constexpr std::array lobCells{2, 4, 6};
inline constexpr int lobRange = 2;
/// It counts from the landing.
inline constexpr int lobFuseTicks = 100;

inline constexpr int cellsPerWhim = 10;
inline constexpr int choicesPerMistake = 5;
inline constexpr int monsterClearanceSteps = 4;

inline constexpr int maxParty = 4;
inline constexpr int returnTicks = 120;
inline constexpr int safeReturnTicks = 120;
inline constexpr int maxLives = 99;
inline constexpr int maxKitCount = 99;
inline constexpr int maxFuseTicks = 60 * ticksPerSecond;

inline constexpr int beltUnitsPerTick = 8;
/// A player leans on a block for this long before it moves, so that stopping in front of one does not push it.
inline constexpr int leanTicks = 6;
inline constexpr int usualKegRange = 2;

inline constexpr int maxMonsterSpeed = 60;
inline constexpr int maxHealth = 999;
inline constexpr int hurtTicks = 60;
/// A monster that appears during a round neither moves nor harms for this long.
inline constexpr int appearTicks = 30;
/// Nests, waves, summoners and splitters wait while there are this many monsters.
inline constexpr int maxCrowd = 500;
inline constexpr int maxMonsterSets = 1000;
inline constexpr int spitCells = 6;
inline constexpr int spitWarningTicks = 45;
inline constexpr int spitEveryTicks = 180;
inline constexpr int chargeSightCells = 8;
inline constexpr int chargeWarningTicks = 30;
inline constexpr int minChargeUnitsPerTick = 24;
inline constexpr int chargeSpeedFactor = 3;
inline constexpr int dazedTicks = 60;
inline constexpr int monsterBombEveryTicks = 240;
inline constexpr int monsterBombRange = 2;
inline constexpr int summonEveryTicks = 240;
inline constexpr int maxMinions = 3;
inline constexpr int fleeSteps = 6;

inline constexpr int lastStandTicks = 150;
inline constexpr int usualShrinkSeconds = 60;
inline constexpr int minRingTicks = 3 * ticksPerSecond;
inline constexpr int ringWarningTicks = 3 * ticksPerSecond;
/// A ring falls cell by cell if it would leave fewer cells than this to stand on.
inline constexpr int lastCellCount = 8;
inline constexpr int lastCellWarningTicks = 60;

} // namespace gridfire::arena
