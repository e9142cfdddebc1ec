#pragma once

#include "gamecore/games/expedition/rules/State.h"

namespace gridfire::expedition {

inline constexpr Action attackAction = Action::Primary;
inline constexpr Action specialAction = Action::Secondary;

/// One tick of one hero.
void play(State& state, Hero& hero, const Input& input);

} // namespace gridfire::expedition
