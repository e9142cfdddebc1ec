#pragma once

#include "gamecore/games/expedition/rules/State.h"
#include "gamecore/model/parts/Rooms.h"

namespace gridfire::expedition {

/// Adds the doors, the devices, the people and the furniture to a scene that has the room's terrain.
void addRoom(Scene& scene, const State& state);

part::Place placeOf(const State& state);

} // namespace gridfire::expedition
