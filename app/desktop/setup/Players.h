#pragma once

#include "app/desktop/setup/heroes/HeroChoice.h"
#include "gamecore/match/MatchSetup.h"

namespace gridfire {

/// Gives the people of a match at this computer the names and the characters of their profiles. Whoever has chosen no
/// character, as no bot has, gets one that nobody else has. Heroes are those that were last chosen, and none that the
/// profiles have yet to unlock.
void applyProfiles(MatchSetup& setup, const GameInfo& game);

HeroOwner heroOwnerOf(const MatchSetup& setup, Seat seat);

/// Gives each seat that has no character one that nobody else has, people first.
void giveSpareCharacters(MatchSetup& setup, const GameInfo& game);

/// Returns the character of whoever plays with these controls. It is empty unless they have chosen one.
std::string characterAt(Seat controls);

} // namespace gridfire
