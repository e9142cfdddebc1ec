#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Whether a bomb can slide or be thrown onto this cell.
bool hasRoomForBomb(const State& state, Cell cell);

/// The cell has no bomb yet.
void addBomb(State& state, Cell cell, Seat owner, int range, int explodesAt);

/// Sets a bomb sliding from the middle of its cell.
void sendSliding(Bomb& bomb, Direction way, Seat sender);

/// Sends a bomb through the air. For the rules it is there at once.
void launchBomb(State& state, Bomb& bomb, Cell to);

/// When views show the bomb come down from its last flight; 0 if it has made none.
int landingTick(const State& state, const Bomb& bomb);

/// Moves the bombs that were kicked or lie on special floors.
void moveBombs(State& state);

} // namespace gridfire::arena
