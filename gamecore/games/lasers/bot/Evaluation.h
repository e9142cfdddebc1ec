#pragma once

#include "gamecore/games/lasers/rules/Position.h"

namespace gridfire::lasers {

/// Scores are in hundredths of a pyramid.
constexpr int worthOf(Kind kind) {
    return std::array{0, 10'000, 0, 0, 100, 110, 0}[static_cast<std::size_t>(kind)];
}

/// How good a position that is not over looks for its mover, without trying any move.
int evaluate(const Position& position);

} // namespace gridfire::lasers
