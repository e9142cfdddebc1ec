#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Whether a bomb can slide or be thrown onto this cell.
bool hasRoomForBomb(const State& state, Cell cell);

/// Sends a bomb through the air. For the rules it is there at once.
void hurl(State& state, Bomb& bomb, Cell to);

/// When views show the bomb come down from its last flight; 0 if it has made none.
int landingTick(const State& state, const Bomb& bomb);

/// False if usePowers() has nothing to do for this player.
inline bool mayUsePower(const State& state, const Player& player, const Inputs& inputs) {
    constexpr ActionSet powerKeys{Action::Primary, Action::Secondary};
    return !(inputs[player.seat].pressed & powerKeys).empty() || player.suffers(Item::Dropper, state.tick);
}

/// What the bomb key and the second key do: put, detonate, throw, and put an obstacle.
void usePowers(State& state, const Inputs& inputs);

/// Sets kicked bombs going, and moves those that slide.
void slideBombs(State& state);

} // namespace gridfire::arena
