#pragma once

#include "gamecore/games/tanks/rules/State.h"

namespace gridfire::tanks {

/// When one is due, a wave of drones comes up ahead of a tank, each with its place in a wedge and its time to dive.
void sendWave(State& state);

} // namespace gridfire::tanks
