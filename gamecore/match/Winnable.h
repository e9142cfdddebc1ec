#pragma once

#include "gamecore/match/Match.h"

/// Keeps people from starting a match that they could never win. Match::create does not, since such a match can still
/// be tried out in the editor, simulated, and loaded from a save.
namespace gridfire {

/// Says why the set-up's seats, together with any `added` ones, could never win the match, if they could not. Its
/// levels have no errors.
Result<> checkWinnable(const Game& game, const MatchSetup& setup, SeatSet added = {});

/// As Match::create, but it also refuses a match that cannot be won, and draws from a great many levels (LevelDraw.h).
Result<Match> createWinnableMatch(const Game& game, MatchSetup setup);

/// Gives empty seats to bots until the match can be won. It changes nothing if no number of bots would help.
void seatBotsUntilWinnable(const Game& game, MatchSetup& setup, Skill skill);

} // namespace gridfire
