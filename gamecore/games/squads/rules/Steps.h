#pragma once

#include "gamecore/games/squads/rules/State.h"

namespace gridfire::squads {

/// Sets or ends the player's course by what was pressed.
void steer(Player& player, const Input& input);

/// Everyone who is going and rested tries a step, all at once.
void takeSteps(State& state);

} // namespace gridfire::squads
