#pragma once

#include "gamecore/games/arena/solver/Prospects.h"

namespace gridfire::arena::solver {

/// What has come of trying to prove that there is no clear.
struct Refutation {
    /// Why there is none, if that is proved.
    std::optional<Phrase> cause;
    /// More work might yet prove it.
    bool isCutShort = false;
};

/// Returns the word for something in the level that the proofs know nothing of, if it has such a thing. What they find
/// on such a level means nothing.
std::optional<std::string> beyondProofs(const Level& level);

/// Looks at the prospects, and then searches under the loose rules for as long as this much work lasts.
Refutation refute(const Premises& premises, Effort& effort, std::int64_t work);

/// Does the same for all the seeds that a level without one can be dealt with.
Refutation refuteForAnySeed(const Level& level, const Premises& premises, Effort& effort, std::int64_t work);

} // namespace gridfire::arena::solver
