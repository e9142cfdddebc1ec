#pragma once

#include "gamecore/model/Game.h"

namespace gridfire {

/// Returns the message of the level's first error, or nothing if it can be played.
inline std::optional<Phrase> whyUnfinished(const Level& level, const Game& game) {
    const Problems problems = game.validate(level);
    const Problem* error = firstError(problems);
    return error != nullptr ? std::optional(error->message) : std::nullopt;
}

} // namespace gridfire
