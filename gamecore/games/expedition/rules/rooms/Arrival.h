#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// Where heroes stand as they come into a room, and how enemies are kept from standing there too.
namespace gridfire::expedition {

/// With no door to come in by, they stand on the room's starts, or in the middle of a camp.
void placeHeroes(State& state, std::optional<Direction> door);

/// The distance to the nearest hero, along the axis on which it is greater.
int cellsFromHeroes(const State& state, Cell cell);
bool hasEnemyOn(const State& state, Cell cell);

/// Moves each enemy that has just come, and is near a hero, to the nearest place that is not.
void keepEnemiesOff(State& state);

/// The same for a party that has come through this door. Where the room is too cramped, the heroes close ranks.
void secureDoor(State& state, Direction door);

} // namespace gridfire::expedition
