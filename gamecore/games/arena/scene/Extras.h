#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// A box hides what is under it, and so does a ring that has closed.
inline bool showsFixture(const Tile& tile) {
    return tile.ground != Ground::Box && tile.ground != Ground::Rim;
}

/// Adds to a round's scene what a plain battle lacks: things, devices, warnings, signs, and a mission's stats and end.
void addExtras(Scene& scene, const State& state);

} // namespace gridfire::arena
