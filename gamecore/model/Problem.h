#pragma once

#include "gamecore/base/Phrase.h"

#include <algorithm>

namespace gridfire {

/// An error keeps a level from being played; a warning does not.
enum class Severity { Error, Warning };

struct Problem {
    Severity severity = Severity::Error;
    Phrase message;
    /// Where to look, the most telling cell first. Empty if it concerns the whole level.
    std::vector<Cell> cells;
};

using Problems = std::vector<Problem>;

/// The first error, or null if the level can be played.
inline const Problem* firstError(const Problems& problems) {
    const auto found = std::ranges::find(problems, Severity::Error, &Problem::severity);
    return found == problems.end() ? nullptr : &*found;
}

} // namespace gridfire
