#pragma once

#include "gamecore/model/Level.h"

namespace gridfire::test {

/// Gives an Arena level without errors what a classic one lacks, at random: the options of battles, any items, teams,
/// timed walls, kegs with fuses, a crown, and starts that share a cell. The options and the items come from the schema,
/// so later ones are drawn too. The level still has no errors.
Level withRandomTwists(Level level, Random& random);

Level randomTwistedBattle(Random& random);
Level randomTwistedMission(Random& random);

} // namespace gridfire::test
