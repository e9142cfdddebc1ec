#pragma once

#include "gamecore/games/tanks/rules/State.h"

namespace gridfire::tanks {

/// Moves every shell, and lets it hit what it reaches.
void flyShells(State& state);

} // namespace gridfire::tanks
