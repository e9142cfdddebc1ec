#pragma once

#include "gamecore/store/progress/PackSteps.h"
#include "ui/play/PlayScreen.h"

/// What a play screen does for a match that is part of a pack. For any other match, these functions do nothing.
namespace gridfire {

/// Lets the match's result lead on through the pack, in place of its answer "again". The match outlives the menus.
void offerPackSteps(PlayScreen::Menus& menus, const Match& match, const std::function<void(PackStep)>& onStep);

/// Records each round in the player's progress as its result is shown.
void keepPackProgress(PlayScreen& screen, const Catalog& catalog);

} // namespace gridfire
