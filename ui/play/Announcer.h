#pragma once

#include "gamecore/match/Match.h"

namespace gridfire {

/// The sound for a match going from one status to the next: the 3-2-1, the start, or a result; null if there is none.
const char* announcementOf(const MatchStatus& before, const MatchStatus& now, SeatSet people);

/// What the 3-2-1 shows.
int countdownSecondsOf(const MatchStatus& status);

} // namespace gridfire
