#pragma once

#include "gamecore/store/progress/Clears.h"
#include "gamecore/store/progress/PackSteps.h"
#include "ui/clears/WatchClear.h"
#include "ui/play/PlayScreen.h"

/// What a play screen does for a match that is part of a pack.
namespace gridfire {

/// Lets the match's result lead on through the pack, in place of its answer "again". The match outlives the menus.
void offerPackSteps(PlayScreen::Menus& menus, const Match& match, const std::function<void(PackStep)>& onStep);

/// Records each round of a pack, and each mission, in the players' profiles. `clear` gives the mission that has just
/// been cleared, if this computer has recorded it.
void keepProgress(PlayScreen& screen, const Catalog& catalog, const std::function<std::optional<Clear>()>& clear);

/// Names the current player's best clear, for racing and watching.
std::vector<NamedClear> asOwnClears(const std::optional<TimedClear>& best);

} // namespace gridfire
