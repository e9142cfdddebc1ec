#pragma once

#include "gamecore/games/arena/rules/State.h"

/// The fallen ride the rim, and lob bombs.
namespace gridfire::arena {

/// With revenge on, a player who has fallen for good soon rides the rim, and one whom a rider has got is replaced by
/// that rider.
void sendToRim(State& state, Player& fallen);

/// The way in which a rider at this position faces and lobs.
Direction inwardAt(Size size, Point position);

/// Where the rider's next bomb would first come down, at this index into lobCells.
std::optional<Cell> lobTarget(const State& state, Point rider, int reach);
bool canLob(const State& state, const Player& rider);

/// Moves the riders along the edge of the grid, and lobs their bombs.
void rideRim(State& state, const Inputs& inputs);

} // namespace gridfire::arena
