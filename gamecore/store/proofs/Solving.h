#pragma once

#include "gamecore/store/io/Files.h"
#include "gamecore/store/proofs/Proofs.h"

#include <chrono>

namespace gridfire {

/// How long the solver may take over one mission.
struct Patience {
    std::chrono::milliseconds inAll = std::chrono::seconds(30);
    /// Once it has a clear, it looks for a better one for at most this long.
    std::chrono::milliseconds forBetter{};
};

/// Has the solver look for a clear by the smallest party, and plays that again to be sure of it. It fails, and says
/// why, if the level has errors or is impossible, or if the solver gives up. `progress` is told the milliseconds that
/// have passed. If that stops the search, the result is the best so far.
Result<Clear> findClear(const Game& game, const Level& level, Patience patience, const Progress& progress = {});

/// Whether a clear by the author should take the place of the level's proof, which has been judged as `held`. Fewer
/// players come first, then the author before the solver, then more stars, and then less time.
bool beatsProof(const Clear& clear, const Judgement& judged, const Level& level, const Judgement& held);

} // namespace gridfire
