#pragma once

#include "app/common/Program.h"
#include "gamecore/match/MatchSetup.h"
#include "gamecore/store/library/Library.h"

namespace gridfire {

/// The options of a command line that set up a match on one level: --mode, which names a format, and one for each
/// option that any format of any game has. A new format therefore needs no code in the programs.
class MatchOptions {
public:
    /// Adds the options to `line`, which outlives this. `defaults` take the place of the formats' own.
    MatchOptions(CommandLine& line, const Catalog& catalog, Properties defaults = {});

    QStringList names() const;
    /// Call this after the line has been parsed. It throws a UsageError for a value that its option cannot take.
    MatchRules rules() const;

private:
    CommandLine& m_line;
    Properties m_defaults;
    std::vector<PropertySpec> m_specs;
};

/// Returns a set-up without seats. A format that deals from many levels gets the built-in ones besides this one. The
/// seed is random unless one is given.
Result<MatchSetup> setUpMatch(Level level, MatchRules rules, std::optional<Seed> seed, Library& library);

} // namespace gridfire
