#pragma once

#include "gamecore/model/Scene.h"

/// The words that level files and scenes use for devices, and their figures.
namespace gridfire::devices {

namespace word {
inline constexpr const char* plate = "plate";
inline constexpr const char* blastSwitch = "switch";
inline constexpr const char* timer = "timer";
inline constexpr const char* gate = "gate";
inline constexpr const char* relay = "relay";
inline constexpr const char* nest = "nest";

inline constexpr const char* channel = "channel";
inline constexpr const char* from = "from";
inline constexpr const char* needs = "needs";
inline constexpr const char* any = "any";
inline constexpr const char* all = "all";
inline constexpr const char* inverted = "inverted";
inline constexpr const char* offTicks = "offTicks";
inline constexpr const char* onTicks = "onTicks";
inline constexpr const char* delayTicks = "delayTicks";
inline constexpr const char* latch = "latch";
inline constexpr const char* monster = "monster";
inline constexpr const char* everyTicks = "everyTicks";
inline constexpr const char* count = "count";
inline constexpr const char* zone = "zone";
inline constexpr const char* whenGone = "whenGone";
} // namespace word

inline constexpr int usualTimerTicks = 2 * ticksPerSecond;
inline constexpr int maxTimerTicks = 60 * 60 * ticksPerSecond;
inline constexpr int maxDelayTicks = 60 * ticksPerSecond;
inline constexpr int usualNestTicks = 3 * ticksPerSecond;
inline constexpr int usualNestCount = 5;
inline constexpr int maxNestCount = 999;

} // namespace gridfire::devices
