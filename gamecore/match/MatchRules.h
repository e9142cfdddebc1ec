#pragma once

#include "gamecore/match/format/MatchFormat.h"

namespace gridfire {

/// The format of a match and the values of its options. The set-up form and the command lines all make one of these.
struct MatchRules {
    /// The id of one of the game's formats. If it is empty, the game's first format is meant.
    std::string format;
    /// An option that is left out has its default. A value for an option that the format lacks is ignored.
    Properties options;

    /// The game's first format, decided by one win. The editor and scripts play single rounds with this.
    static MatchRules singleRound();

    void fields(Archive& archive);
    bool operator==(const MatchRules&) const = default;
};

/// Returns the game's formats that are offered for this many levels. The first is the default.
std::vector<const MatchFormat*> formatsFor(const GameInfo& game, int levelCount);
/// Returns the formats that are offered for these levels, of which there is at least one. Missions have only their own.
std::vector<const MatchFormat*> formatsFor(const Game& game, std::span<const Level> levels);
/// Returns the rules with the missions' format if the level is a mission, and with one of the game's if it is not.
MatchRules rulesOn(const Game& game, const Level& level, MatchRules rules = {});
/// Whether the levels can be in one match: both are of this game, and both are missions or neither is.
bool areOfOneKind(const Game& game, const Level& one, const Level& other);
/// Returns a flag for each of the game's optional rules. They are options of a match in any format.
std::vector<PropertySpec> switchOptionsOf(const GameInfo& game);
/// Returns the flag that shuffles the starts anew for each round, or nothing if the game's matches cannot do that. It
/// is an option of a match in any format that has rivals.
std::optional<PropertySpec> shuffleStartsOptionOf(const GameInfo& game);
bool shufflesStarts(const GameInfo& game, const MatchRules& rules);

/// Returns the options that a match has in any format: the switches, that flag, and the house rules.
std::vector<PropertySpec> commonOptionsOf(const GameInfo& game);

/// Returns the values that a number or a flag can take.
Interval rangeOf(const PropertySpec& option);
bool fitsOption(const Value& value, const PropertySpec& spec);

Switches switchedOffBy(const MatchRules& rules, const GameInfo& game);

/// Fails if the game lacks the format, or if a value does not fit its option. Check rules that come from a file or
/// from the network before you use them.
Result<> checkRules(const GameInfo& game, const MatchRules& rules, int levelCount);
MatchTerms termsOf(const GameInfo& game, const MatchRules& rules = {}, int levelCount = 1);
/// Returns the terms on which this level, finished or not, is usually played by itself.
MatchTerms termsOn(const Game& game, const Level& level);

/// Returns what a match is called while this level is played.
inline Phrase titleOf(const MatchTerms& terms, const Level& level) {
    return terms.title.value_or(Phrase::literal(level.name));
}

} // namespace gridfire
