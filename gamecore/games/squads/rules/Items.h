#pragma once

#include "gamecore/games/squads/rules/State.h"

/// What lies on the floor: how it comes, changes hands and goes.
namespace gridfire::squads {

/// Spawn points whose time has come make an item, if their cell is clear.
void spawnItems(State& state);

/// Takes away what lies there. If a spawn point made it, its wait starts again.
void clearCell(State& state, Cell cell);

/// The player takes what lies under them, if anything does.
void takeItem(State& state, Player& player);

/// The oldest bomb carried goes under the player, lit, unless a bomb is there.
void dropBomb(State& state, Player& player);

void lightBomb(State& state, Cell cell, Seat owner);
void defuseBomb(State& state, Cell cell);

} // namespace gridfire::squads
