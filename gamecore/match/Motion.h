#pragma once

#include "gamecore/match/Match.h"
#include "gamecore/model/parts/Prediction.h"

namespace gridfire {

/// Returns the motion that goes with the current scene. It is empty if the seat does not play this round, or if the
/// game has no prediction.
inline Motion motionOf(const Match& match, Seat seat) {
    const auto* prediction = match.game().info().parts.find<part::Prediction>();
    const Lineup& lineup = match.status().lineup;
    if (prediction == nullptr || !match.setup().seats.without(lineup.sittingOut).contains(seat)) {
        return {};
    }
    return prediction->motionOf(match.simulation().gameRound(), lineup.startOf(seat));
}

} // namespace gridfire
