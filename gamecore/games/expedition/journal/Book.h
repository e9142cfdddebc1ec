#pragma once

#include "gamecore/games/expedition/rules/State.h"
#include "gamecore/model/parts/Journal.h"

/// The book of what has been found.
namespace gridfire::expedition {

/// The ids of the chapters that achievements count.
namespace chapter {
inline constexpr const char* heroes = "heroes";
inline constexpr const char* bosses = "bosses";
inline constexpr const char* weapons = "weapons";
inline constexpr const char* staves = "staves";
inline constexpr const char* pets = "pets";
inline constexpr const char* combinations = "combinations";
} // namespace chapter

std::vector<BookChapter> bookChapters();

/// Returns the ids of the entries that a run has come across, with its lands in their order.
std::vector<std::string> findsOf(const State& state);

} // namespace gridfire::expedition
