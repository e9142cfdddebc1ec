#pragma once

#include "gamecore/match/MatchRules.h"

namespace gridfire {

/// Has a mode play each level once, unless a number of wins was asked for. A mode would otherwise end a pack's match
/// after one level, and pass over all the others. The rules have been checked.
MatchRules throughAllLevels(const GameInfo& game, MatchRules rules, int levelCount);

} // namespace gridfire
