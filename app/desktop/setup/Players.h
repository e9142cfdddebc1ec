#pragma once

#include "gamecore/match/MatchSetup.h"

namespace gridfire {

/// Gives the people of a match at this computer the names and the characters of their profiles. Whoever has chosen no
/// character, as no bot has, gets one that nobody else has.
void applyProfiles(MatchSetup& setup, const GameInfo& game);

/// Gives each seat that has no character one that nobody else has, people first.
void giveSpareCharacters(MatchSetup& setup, const GameInfo& game);

/// Returns the character of whoever plays with these controls. It is empty unless they have chosen one.
std::string characterAt(Seat controls);

} // namespace gridfire
