#pragma once

#include "gamecore/games/arena/rules/State.h"

/// What a bot in a battle does about gates that keep it from its rivals.
namespace gridfire::arena {

/// Whether the level has gates that a player can work, and the bot could reach no rival even with all boxes gone. A
/// gate does not count as open while the bot itself stands on a plate. The field is room to work in.
bool isShutOutByGates(const State& state, const Player& self, DistanceField& field);

bool holdsPlateByBomb(const State& state, const Player& self);

/// How many switches a bomb here would turn over, and plates it would hold down.
int devicesWorkedFrom(const State& state, Cell cell, int range);

} // namespace gridfire::arena
