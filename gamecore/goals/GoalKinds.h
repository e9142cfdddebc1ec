#pragma once

#include "gamecore/goals/Terms.h"

/// What a game that has missions puts into its schema and its list of stats.
namespace gridfire::goals {

/// The first of the goals is that of a level which is no mission, and is called `battleLabel`.
PropertySpec goalOption(const Phrase& battleLabel, const std::vector<Goal>& ownGoals = {});
PropertySpec timeLimitOption();
/// The lives, the par, the smallest party and the seed.
std::vector<PropertySpec> partyOptions(int usualLives);

/// The exit, gem, key and door. The first three may lie under these kinds of terrain.
std::vector<ObjectKind> prizeKinds(const std::string& hidesUnder);
/// The checkpoint and the sign.
std::vector<ObjectKind> waysideKinds();

StatSpec gemsStat();
StatSpec timeStat();
std::vector<StatSpec> keyStats();

} // namespace gridfire::goals
