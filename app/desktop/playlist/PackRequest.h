#pragma once

#include "gamecore/match/Match.h"
#include "gamecore/match/seating/TeamChoice.h"
#include "gamecore/store/library/Library.h"

namespace gridfire {

/// Without --players and --bots, one person plays and bots fill this many seats.
inline constexpr int usualSeats = 4;

/// What `gridfire play --pack` asks for.
struct PackRequest {
    QString name;
    /// The number of the level to begin at, from 1. Without it, the pack goes on where it was left.
    std::optional<int> from;
    int people = 1;
    /// Without it, bots fill the usual seats of a pack that has rivals.
    std::optional<int> bots;
    MatchRules rules;
    std::optional<Seed> seed;
    SeatPlan seatPlan;
};

/// Returns the pack's first match. It prints which levels are left out, and where the pack goes on.
Result<Match> startPack(const PackRequest& request, Library& library);

} // namespace gridfire
