#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// Returns `Item::None` if the match has switched that item off.
Item itemInPlay(std::string_view name, const RoundSetup& setup);

/// Gives each player the level's and the match's kit, with their handicap. Returns what each then has.
std::vector<Gear> handOutKits(State& state, const RoundSetup& setup, const Properties& options);

} // namespace gridfire::arena
