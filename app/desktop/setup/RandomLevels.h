#pragma once

#include "gamecore/store/library/Library.h"

/// The levels that a match draws from when nobody wants to pick any.
namespace gridfire {

/// Whether a match on this level could be played on random ones in its place.
bool offersRandomLevels(const Game& game, const Level& level);

/// Returns the game's built-in and loose levels that are no missions, have no errors, and seat two or more. It
/// reads the library afresh, since the launcher may not have done so yet.
std::vector<Level> battleLevels(Library library, const Game& game);

/// Returns those of the levels on which all these seats play. If there is none, it returns them all.
std::vector<Level> levelsThatFit(std::vector<Level> levels, const Game& game, SeatSet seats);

} // namespace gridfire
