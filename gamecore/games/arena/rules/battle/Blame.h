#pragma once

#include "gamecore/games/arena/rules/State.h"

/// Who gets the credit for a fall.
namespace gridfire::arena {

/// A bomb's owner is looked at this long before it explodes, and again when it does.
inline constexpr int trapCheckTicks = 30;

/// Notes who has shut the bomb's owner in with it, if anybody has.
void noteTrap(State& state, const Bomb& bomb);
void blameFallsOn(Player& victim, Seat culprit, int untilTick);

/// Who, other than the bomb's owner, made the fire that sets it off.
std::optional<Seat> whoSetsOff(const State& state, const Bomb& bomb);

struct Blame {
    Fate fate = Fate::Alive;
    std::optional<Seat> culprit;
};

/// Says what this fire does to the player.
Blame blameFor(const State& state, const Flame& flame, const Player& victim);

/// Enters a fall in the records of the victim and the culprit.
void recordFall(State& state, Player& victim, Blame blame);

} // namespace gridfire::arena
