#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// No item but the grail, which ends a round, is worth more than this.
inline constexpr int fullItemWorth = 90;

/// What taking an item is worth to the player, in the points of Appraisal. All curses look alike, and are worth alike.
int worthOfItem(const Player& player, Item item);

/// Whether the item is best walked round, and burnt.
constexpr bool isHarmful(Item item) {
    return isCurse(item) || item == Item::Poison;
}

} // namespace gridfire::arena
