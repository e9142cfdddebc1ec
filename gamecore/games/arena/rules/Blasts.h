#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Puts out the flames that have had their time, and takes away the boxes that they burnt.
void burnOut(State& state);

/// Carries the blasts on.
void spreadBlasts(State& state);

/// Whether its fuse has ended or it is on fire.
inline bool isDue(const State& state, const Bomb& bomb) {
    return state.tick >= bomb.explodesAt || (!state.flames.empty() && state.tiles[bomb.cell()].burns());
}

/// Explodes the bombs that are due.
void explodeBombs(State& state);

} // namespace gridfire::arena
