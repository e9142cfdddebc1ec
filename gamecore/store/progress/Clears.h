#pragma once

#include "gamecore/match/Feed.h"
#include "gamecore/model/Catalog.h"
#include "gamecore/model/parts/Missions.h"
#include "gamecore/store/progress/Profiles.h"

/// What the players' profiles get of a round, and the ghosts that they give back.
namespace gridfire {

/// Returns the profile of each person at this computer who takes part, and makes one for whoever has none. If the first
/// seat's controls are not in use, the first person without a profile is the one whom the launcher shows.
std::vector<Result<ProfileId>> playersOf(const Feed& feed, const Profiles& profiles);

/// Records the round that is over. In a pack, its level is marked as played, or as won if a person at this computer is
/// among its winners, and a run marks all its rooms. A mission that was cleared, or a campaign's level that was won,
/// goes into the profile of everybody at this computer who took part, with `clear` as its ghost. A spectator gets
/// nothing.
Result<> recordRound(const Feed& feed, const Catalog& catalog, const std::optional<Clear>& clear = {});

struct TimedClear {
    Clear clear;
    int ticks = 0;
};

/// Returns the profile's fastest clear that wins on the level as it is now. It may have been played on one of the
/// standing's earlier versions.
std::optional<TimedClear> bestClearOf(ProfileId id, const Level& level, const LevelStanding& standing,
                                      const Catalog& catalog);

/// Does the same for the current profile and the level of a match.
std::optional<TimedClear> ownBestClear(const MatchSetup& setup, const Level& level, const Catalog& catalog);
LevelStanding ownStanding(const MatchSetup& setup, const Level& level, const Catalog& catalog);

} // namespace gridfire
