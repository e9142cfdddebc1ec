#pragma once

#include "gamecore/games/expedition/rules/State.h"
#include "gamecore/model/parts/Remarks.h"
#include "gamecore/model/parts/Rooms.h"

/// What players read: the stats and the chart of the HUD, and remarks.
namespace gridfire::expedition {

std::vector<StatSpec> statSpecs();

std::vector<Stat> statsOf(const State& state);
std::vector<Stat> statsOf(const State& state, const Hero& hero);

/// The rooms that the party has been in, and those that it has seen through a door. Empty unless there are several.
std::vector<ChartRoom> chartOf(const State& state);

/// Lists all that can be said over heroes and things.
std::vector<Keyword> sayings();
std::vector<Remark> remarksOf(const State& state);

} // namespace gridfire::expedition
