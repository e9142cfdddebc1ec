#pragma once

#include "gamecore/games/arena/rules/State.h"

/// Bombs that can land on a player.
namespace gridfire::arena {

/// Where a bomb that flies this many cells first comes down. It goes further if that cell has a wall, a box, a bomb,
/// water or a monster, and less far only if it would leave the grid.
std::optional<Cell> landingCell(const State& state, Cell from, Direction way, int cells);

/// Stuns the players on whom a bomb from `sender` comes down, and returns the cell on which it comes to rest. It
/// bounces on from a player if there is room.
Cell comeDown(State& state, Cell cell, Direction way, Seat sender);

} // namespace gridfire::arena
