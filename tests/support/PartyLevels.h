#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/model/Level.h"

namespace gridfire::test {

/// A random battle with any of Arena's modes, teams, items, timed walls and other level rules. Its rounds always end.
Level randomPartyLevel(Random& random);

} // namespace gridfire::test
