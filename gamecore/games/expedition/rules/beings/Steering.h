#pragma once

#include "gamecore/games/expedition/rules/State.h"

/// Whom creatures go for, and how they get there. No creature searches for a way.
namespace gridfire::expedition {

/// Returns where the nearest of its foes is, if it sees any. It keeps to one unless another is clearly nearer.
std::optional<Point> chooseQuarry(const State& state, Creature& creature);

/// Whether its next move could be made from where it is.
bool isInPosition(const State& state, const Creature& creature, Point quarry);

/// Returns the way to the place from which it would attack, unless it is there.
std::optional<Heading> headingToPost(const State& state, const Creature& creature, Point quarry);

/// Moves it one step, as nearly that way as the ground and the others let it.
void steer(State& state, Creature& creature, std::optional<Heading> wanted);

} // namespace gridfire::expedition
