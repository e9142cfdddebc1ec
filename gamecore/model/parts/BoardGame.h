#pragma once

#include "gamecore/model/Level.h"
#include "gamecore/model/parts/Turns.h"

#include <span>

/// What a game has that two sides play in turns, across a board.
namespace gridfire {

/// The ids of stats that such a game's screens know.
namespace boardStat {
/// Of a seat, if there is a clock: the seconds that it had when the last move was made.
inline constexpr const char* clock = "clock";
/// Of a puzzle's round.
inline constexpr const char* movesLeft = "movesLeft";
} // namespace boardStat

/// The looks of the marks that name the columns along the lower edge, and the rows along the left.
namespace edgeLook {
inline constexpr const char* column = "column";
inline constexpr const char* row = "row";
} // namespace edgeLook

namespace part {

/// A part of a game. Its first team sits at the lower edge and moves first, and its second sits at the upper edge.
struct BoardGame {
    /// Returns the board at rest after these moves, with no choices. It returns nothing if the level has errors or a
    /// move is not legal, since both may have come from a file or a server.
    std::optional<Scene> (*sceneAfter)(const Level& level, std::span<const PastMove> moves) = nullptr;
};

} // namespace part

} // namespace gridfire
