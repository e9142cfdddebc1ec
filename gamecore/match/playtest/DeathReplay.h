#pragma once

#include "gamecore/match/playtest/PlaytestRun.h"
#include "gamecore/match/replay/Replay.h"

namespace gridfire {

/// A round of a playtest, recorded for the sake of one death in it.
struct DeathReplay {
    Replay replay;
    /// The position in the replay at which the seat has just died.
    int position = 0;
};

/// Plays the round again from its seed. `goesOn` is asked now and then, and returns false to give up.
Result<DeathReplay> replayDeath(const PlaytestRun& run, const RecordedDeath& recorded,
                                const std::function<bool()>& goesOn = {});

} // namespace gridfire
