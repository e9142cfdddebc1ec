#pragma once

#include "app/common/RuleFlag.h"
#include "gamecore/match/seating/TeamChoice.h"
#include "gamecore/store/library/Library.h"

namespace gridfire {

/// The options of a command line that set up a match: --mode, which names a format, --preset, --teams, --handicaps,
/// --heroes, and one for each option and house rule of any game. A new format or rule therefore needs no code in the
/// programs.
class MatchOptions {
public:
    /// A program that plays single rounds has no use for the options of formats, such as --wins.
    enum class Span : std::uint8_t { Match, Round };

    /// Adds the options to `line`. Both it and the catalog outlive this. The help names the `usual` values as the
    /// defaults, in place of the formats' own.
    MatchOptions(CommandLine& line, const Catalog& catalog, Span span = Span::Match, const Properties& usual = {});

    QStringList names() const;

    /// Call these after the line has been parsed. They return only what was asked for, and throw a UsageError for a
    /// value that its option cannot take.
    MatchRules rules() const;
    /// If the number of players is known, each list must be so long.
    SeatPlan seatPlan(std::optional<int> players = {}) const;

private:
    void addFlags(const std::vector<PropertySpec>& specs, const Properties& usual);
    std::string mode() const;
    std::vector<int> numbers(const QString& option, Interval range, std::optional<int> players) const;

    CommandLine& m_line;
    const Catalog& m_catalog;
    std::vector<RuleFlag> m_flags;
};

/// Returns the rules without the mode and the house rules that only other games have.
MatchRules rulesThatApplyTo(const GameInfo& game, MatchRules rules, const Catalog& catalog);

/// Fails for a mode or a house rule that the game lacks, and for a value that it cannot take.
Result<> checkAskedRules(const GameInfo& game, const MatchRules& rules, const Catalog& catalog);

/// Returns a set-up without seats. A format that deals from many levels gets the built-in ones besides this one. The
/// seed is random unless one is given.
Result<MatchSetup> setUpMatch(Level level, MatchRules rules, std::optional<Seed> seed, Library& library);

} // namespace gridfire
