#pragma once

#include "gamecore/games/arena/rules/State.h"

/// How monsters come into a round.
namespace gridfire::arena {

/// Adds a monster that is there from the start. Without a facing it gets a random one.
Monster& addMonster(State& state, int species, Cell cell, std::optional<Direction> facing = {});
/// Adds a monster during a round. It is harmless at first, so that nobody dies without a warning.
Monster& appear(State& state, int species, Cell cell);
/// Adds a small monster, which has one health.
Monster& addOffspring(State& state, int species, Cell cell);

inline bool isCrowded(const State& state) {
    return std::ssize(state.monsters) >= maxCrowd;
}

/// Makes State::scratch reach just the cells that have a living player or a monster.
void markBodies(State& state);

/// Brings in a set that has waited for its channel, as far from the players as its places allow. It returns false if
/// none of them is free now. State::scratch must be as markBodies() leaves it, and stays so.
bool releaseSet(State& state, int setIndex);

} // namespace gridfire::arena
