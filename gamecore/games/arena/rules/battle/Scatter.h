#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Notes that the player has picked the item up, if it is one that a fall scatters.
void noteFind(const State& state, Player& player, Item item);

/// If the level scatters items, throws those that the player has picked up onto free cells, and leaves them their kit.
void scatterGear(State& state, Player& player);

/// Throws an item from this point onto a free cell, if there is one.
void throwItem(State& state, Item item, Point from);

/// This item has just been taken or burnt. If it is the level's returning item, another flies to a free cell.
inline void replaceItem(State& state, Item item, Cell cell) {
    if (item == state.rules.returningItem) {
        throwItem(state, item, centreOf(cell));
    }
}

/// Whether an item or a player can arrive here unharmed, and without covering anything.
bool isVacant(const State& state, Cell cell);
std::optional<Cell> drawVacantCell(State& state);

} // namespace gridfire::arena
