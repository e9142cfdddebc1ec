#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// What is said over heroes and things.
namespace gridfire::expedition {

std::vector<Keyword> sayings();
std::vector<Remark> remarksOf(const State& state);

} // namespace gridfire::expedition
