#pragma once

#include "gamecore/model/Level.h"
#include "gamecore/model/Problem.h"
#include "gamecore/model/Seat.h"

namespace gridfire::tanks {

Problems checkLevel(const Level& level);

/// Every base is in reach of some start of a level without errors, but perhaps only of one whose seat is empty.
Result<> checkBasesAreInReach(const Level& level, SeatSet seats);

} // namespace gridfire::tanks
