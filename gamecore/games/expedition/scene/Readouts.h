#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// What the HUD is told.
namespace gridfire::expedition {

std::vector<StatSpec> statSpecs();

std::vector<Stat> statsOf(const State& state);
std::vector<Stat> statsOf(const State& state, const Hero& hero);

/// The rooms that the party has been in, and those that it has seen through a door. Empty unless there are several.
std::vector<ChartRoom> chartOf(const State& state);

Phrase labelOf(Art art);

} // namespace gridfire::expedition
