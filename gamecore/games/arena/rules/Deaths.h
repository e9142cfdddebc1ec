#pragma once

#include "gamecore/games/arena/rules/battle/Blame.h"

namespace gridfire::arena {

void kill(State& state, Player& player, Blame blame);

/// Takes the player's mount, or else a heart, or else their life. It does nothing to one who is safe.
void hit(State& state, Player& player, Blame blame);

/// Stops the player's keys for a while, unless they are safe or `by` spares them.
void stun(State& state, Player& player, Seat by);

void removeQuitters(State& state, const Inputs& inputs);

/// Hits whoever stands in fire or meets a monster, and kills whoever is over a pit or stops being a ghost inside
/// something solid.
void applyHazards(State& state);

} // namespace gridfire::arena
