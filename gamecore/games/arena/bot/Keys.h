#pragma once

#include "gamecore/games/arena/rules/battle/Ailments.h"

namespace gridfire::arena {

/// The keys that make the player do this in the next step. Anybody soon finds out that their keys are reversed.
inline Input keysFor(const State& state, const Player& player, const Input& meant) {
    const bool isReversed = player.isAlive() && player.suffers(Item::Reversed, state.tick + 1);
    return isReversed ? Input{reversed(meant.held), reversed(meant.pressed)} : meant;
}

} // namespace gridfire::arena
