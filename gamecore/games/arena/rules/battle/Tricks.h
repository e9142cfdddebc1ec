#pragma once

#include "gamecore/games/arena/rules/State.h"

/// What the second key does.
namespace gridfire::arena {

enum class Trick : std::uint8_t {
    None,
    Punch,
    Stop,
    Jump,
    Butt,
    Swallow,
    Cloak,
    Teleport,
    Pump,
    Obstacle,
    Line,
    Detonate,
    SpecialBomb
};

/// What the player's second key would try now.
Trick trickOf(const State& state, const Player& player);

/// Does any trick but those that put something or detonate. One that finds nothing to work on costs no time.
void doTrick(State& state, Player& player, Trick trick);

/// Where the player's hare would land if it jumped this way.
std::optional<Cell> jumpTarget(const State& state, Cell from, Direction way);
/// Where the bomb lies that a toad would swallow.
std::optional<Cell> tongueTarget(const State& state, Cell from, Direction way);

} // namespace gridfire::arena
