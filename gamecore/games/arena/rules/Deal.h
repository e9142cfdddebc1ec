#pragma once

#include "gamecore/games/arena/rules/State.h"
#include "gamecore/model/Game.h"

namespace gridfire::arena {

/// The state before the first step, with all that is drawn anew each round.
State dealRound(const RoundSetup& setup);

/// Reserves room for a busy round, so that steps do not allocate. A copy of a state lacks that room.
void reserveRoom(State& state);

/// Where each of these seats begins, in their order. A seat takes the start with its number. Seats without one take the
/// starts that are left, and then share the first. The level has a start.
std::vector<Cell> startsOf(const Level& level, SeatSet seats);

/// The cells on which a monster of a set can be placed, in reading order.
std::vector<Cell> freeFloorOf(const Level& level);

/// Whether a neighbour of this cell is outside, or off the grid.
bool isAtRim(const Grid<char>& terrain, Cell cell);

} // namespace gridfire::arena
