#pragma once

#include "gamecore/games/arena/bot/SkillProfile.h"
#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// The keys of a fallen bot, which rides to where it can lob a bomb at a rival, and clear of its teammates.
Input rideAndLob(const State& state, const Player& rider, const SkillProfile& profile);

} // namespace gridfire::arena
