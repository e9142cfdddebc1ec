#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Whether nothing on this tile stops the monster, going by its abilities and not by its habit.
inline bool bears(const Tile& tile, const Monster& monster) {
    return tile.ground == Ground::Floor && (!tile.hasBomb || monster.can(Ability::EatsBombs)) &&
           (givesFooting(tile.surface) || monster.can(Ability::Flies));
}

/// The cell that lies this far ahead of the monster's edge, and this far to the right of its middle.
inline Cell cellBefore(const Monster& monster, Direction way, int ahead, int aside) {
    return monster.cell().next(way, monster.radius + ahead).next(clockwise(way), aside);
}

/// A monster that holds its shield against fire stands still.
bool isBracing(const State& state, const Monster& monster);

void moveMonsters(State& state);

} // namespace gridfire::arena
