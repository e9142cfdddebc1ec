#pragma once

#include "gamecore/games/arena/State.h"

namespace gridfire::arena {

/// Such a player goes on the way that they face, whatever keys they hold.
inline bool isOnIceAndMoving(const State& state, const Player& player) {
    return state.hasSpecialFloors && player.walking && state.tiles[player.spot].surface == Surface::Ice;
}

/// Whether ice is taking the player to the next cell.
bool isCarriedOn(const State& state, const Player& player);

/// Moves every living player, and marks the bombs that they kick.
void walkPlayers(State& state, const Inputs& inputs);

} // namespace gridfire::arena
