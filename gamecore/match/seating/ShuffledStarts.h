#pragma once

#include "gamecore/match/MatchSetup.h"

namespace gridfire {

/// Deals the starts that the line-up takes anew among those who play, who keep their colours. No other start is used,
/// since designers make the first few fair for a few players. Where starts belong to teams, those who share a team stay
/// together, and change places only with a team of their size.
void shuffleStarts(Lineup& lineup, const Game& game, const Level& level, const MatchSetup& setup, Seed roundSeed);

} // namespace gridfire
