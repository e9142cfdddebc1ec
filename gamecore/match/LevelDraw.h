#pragma once

#include "gamecore/match/MatchSetup.h"

namespace gridfire {

/// Few matches have more rounds than this, and each level is checked, saved and sent to every guest.
inline constexpr int maxLevelsDrawn = 100;

/// If a new match takes its levels at random and need not play them all, this keeps so many of them, drawn by the
/// set-up's seed. One of those that have the most starts stays, so the same seats fit. It leaves a pack's match alone.
void drawLevels(const Game& game, MatchSetup& setup);

} // namespace gridfire
