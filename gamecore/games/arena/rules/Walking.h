#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

inline bool isOnIceAndMoving(const State& state, const Player& player) {
    return state.hasSpecialFloors && player.walking && state.tiles[player.cell()].surface == Surface::Ice;
}

/// Such a player goes on the way that they face. On steerable ice, that lasts only while they hold no direction.
inline bool isSliding(const State& state, const Player& player) {
    return isOnIceAndMoving(state, player) && (!state.isIceSteerable || player.held.empty());
}

inline bool canEnter(const State& state, const Player& player, Spot spot) {
    const Tile& tile = state.tiles[spot];
    return tile.isOpen() || (player.isGhost(state.tick) && tile.ground < Ground::Rim && tile.surface != Surface::Water);
}

/// Whether ice is taking the player to the next cell.
bool isCarriedOn(const State& state, const Player& player);

/// Moves every living player, and marks the bombs that they kick.
void walkPlayers(State& state, const Inputs& inputs);

} // namespace gridfire::arena
