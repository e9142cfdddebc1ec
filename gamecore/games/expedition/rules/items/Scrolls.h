#pragma once

#include "gamecore/games/expedition/rules/State.h"

namespace gridfire::expedition {

inline constexpr int fuseTicks = seconds(2);
inline constexpr Offset kegReach{cells(5) / 2, cells(5) / 2};

/// `power` is Barrels, Peace or Flee.
void readScroll(State& state, const Hero& reader, Power power);

/// The end of a boss that was turned into a barrel. It hurts all who are near.
void explodeKeg(State& state, Enemy& keg);

} // namespace gridfire::expedition
