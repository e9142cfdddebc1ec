#pragma once

#include "gamecore/games/tanks/rules/State.h"

namespace gridfire::tanks {

ActionSet keysFor(Heading heading);

/// Turns and moves a tank for one tick, and gives what stopped it. It changes nothing else, so bots try moves with it.
Block drive(const Maze& maze, Tank& tank, ActionSet keys, int tick);

/// Moves a tank as far as it can go, and gives what stopped it.
Block shove(const Maze& maze, Point& position, Offset by);

constexpr bool isOfBase(Block block) {
    return block == Block::Armour || block == Block::Core;
}

} // namespace gridfire::tanks
