#pragma once

#include "gamecore/store/library/Library.h"

/// The levels that a match draws from when nobody wants to pick any.
namespace gridfire {

/// Whether a match on this level could be played on random ones in its place.
bool offersRandomLevels(const Game& game, const Level& level);

/// A collection of a thousand levels would take long to read, and would crowd out all the others.
inline constexpr int maxLevelsFromPacks = 60;

/// Returns the game's levels that are no missions, have no errors, and seat two or more. If the user's packs have too
/// many, each call draws other ones. It reads the library afresh, since the launcher may not have done so yet.
std::vector<Level> battleLevels(Library library, const Game& game);

/// Returns those of the levels on which all these seats play. If there is none, it returns them all.
std::vector<Level> levelsThatFit(std::vector<Level> levels, const Game& game, SeatSet seats);

} // namespace gridfire
