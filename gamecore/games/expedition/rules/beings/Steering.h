#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// How enemies get about. None of them searches for a way.
namespace gridfire::expedition {

/// The nearest hero who is up, or null. It keeps to the one that it has unless another is clearly nearer.
const Hero* chooseTarget(const State& state, Enemy& enemy);

/// Whether its next move could be made from where it is.
bool isInPosition(const State& state, const Enemy& enemy, const Hero& target);

/// One step towards the place from which it would attack.
void steer(State& state, Enemy& enemy, const Hero& target);

} // namespace gridfire::expedition
