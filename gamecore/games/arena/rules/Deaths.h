#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

void kill(State& state, Player& player, Fate fate);

void removeQuitters(State& state, const Inputs& inputs);

/// Kills whoever is over a pit, stands in fire, meets a monster, or stops being a ghost inside something solid.
void applyHazards(State& state);

} // namespace gridfire::arena
