#pragma once

#include "gamecore/match/MatchSetup.h"
#include "gamecore/model/Catalog.h"
#include "gamecore/store/progress/Profiles.h"

/// What the players' journals do to a match, and which matches go into them.
namespace gridfire {

/// Returns the ids of what this profile has yet to unlock, for MatchSetup::locked. A game without a part::Journal locks
/// nothing.
std::vector<std::string> lockedFor(const GameInfo& game, ProfileId profile);

/// Does the same for a match at this computer. A thing is open if the current profile has it, or that of any of the
/// people. Bots that play by themselves have everything.
std::vector<std::string> lockedFor(const GameInfo& game, const MatchSetup& setup);

/// Fails, and says why in a whole sentence, unless what is found and earned in this match counts. Only a run through
/// exactly the built-in levels does, since anybody can draw a room that gives everything away.
Result<> checkCountsForJournal(const MatchSetup& setup, const Catalog& catalog);

} // namespace gridfire
