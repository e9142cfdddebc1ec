#pragma once

#include "gamecore/games/expedition/rules/State.h"
#include "gamecore/model/parts/Chronicle.h"

namespace gridfire::expedition {

/// It is empty for a room that is played by itself.
part::Chronicle chronicleOf(const State& state);

} // namespace gridfire::expedition
