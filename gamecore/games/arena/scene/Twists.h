#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Adds a player's mount, crown, jump, stun, cloak and lasting curse to their entity.
void dressPlayer(Entity& entity, const State& state, const Player& player);

/// Adds to a round's scene what only a round with twists has: riders, the crown, paint, scores and the newer items.
void addTwists(Scene& scene, const State& state);

/// Adds the warnings on cells that are about to change, and the countdown to the ring.
void addWallWarnings(Scene& scene, const State& state);

/// Adds who got whom, and at the end what everybody has done.
void addRecords(Scene& scene, const State& state);

} // namespace gridfire::arena
