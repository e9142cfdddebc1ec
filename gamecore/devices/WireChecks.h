#pragma once

#include "gamecore/model/Level.h"
#include "gamecore/model/Problem.h"

namespace gridfire::devices {

/// Warns of devices that are not wired, and of wires that lead nowhere. Faults that are alike make one warning.
Problems checkWires(const Level& level);

/// What a message calls the set with this number, from 1.
Phrase describeSet(const Level& level, int number);

} // namespace gridfire::devices
