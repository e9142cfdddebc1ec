#pragma once

#include "gamecore/match/MatchRules.h"
#include "gamecore/model/parts/HouseRules.h"

/// The house rules among a match's options, and the game's presets of them.
namespace gridfire {

/// Returns the values of the game's house rules that differ from their defaults, with lists in the game's own order.
Properties houseRulesIn(const MatchRules& rules, const GameInfo& game);

/// Returns the rules with these house rules in place of all that they had. The format and its options stay.
MatchRules withHouseRules(MatchRules rules, const GameInfo& game, const Properties& houseRules);

/// Returns null if the game has no preset with this id.
const part::HouseRules::Preset* findPreset(const GameInfo& game, std::string_view id);

/// Returns the preset whose house rules these are, or null if they are the players' own.
const part::HouseRules::Preset* presetOf(const MatchRules& rules, const GameInfo& game);

/// Returns null for 0, and for a value that the game lacks.
const part::HouseRules::Handicap* findHandicap(const GameInfo& game, int value);

/// Returns a few words for each thing that the rules change in any format, such as "Revenge" and "Closing ring: off".
/// If that makes the list no longer, a preset's name comes first, and then only what differs from that preset. The
/// rules have been checked.
std::vector<Phrase> describeHouseRules(const MatchRules& rules, const GameInfo& game);

} // namespace gridfire
