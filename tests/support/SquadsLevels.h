#pragma once

#include "tests/support/Support.h"

namespace gridfire::test {

const Game& squadsGame();

LevelObject squadsStart(int team, int slot, Cell at = {});
LevelObject squadsSpawn(Weights items, Interval delay, Cell at = {});

/// A Squads level as a picture: `#` and `.`, a digit for a start of that team, with slots in reading order, and an
/// item's letter for a spawn point that makes only that, without delay.
Level squadsLevel(const std::vector<std::string>& rows, const std::string& name = "Test");

/// A playable Squads level of random shape, with two starts or more and plenty of every item.
Level randomSquadsLevel(Random& random);

} // namespace gridfire::test
