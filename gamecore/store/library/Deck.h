#pragma once

#include "gamecore/match/Match.h"
#include "gamecore/store/library/Library.h"

/// The levels that a match with a mode is dealt from (GameInfo::modes).
namespace gridfire {

enum class Origin : std::uint8_t { BuiltIn, Own };

/// Those of this game that can be played.
std::vector<Level> playableLevels(const Library& library, const Game& game, Origin origin);

/// What the level is dealt as: a keyword of the option GameInfo::dealsBy. Null if the game has no modes.
const Keyword* roleOf(const Level& level, const GameInfo& game);

/// The roles that none of these levels has.
std::vector<Keyword> rolesLackingIn(std::span<const Level> levels, const GameInfo& game);

/// These levels, and the built-in ones of each role that they lack.
std::vector<Level> withStandIns(std::vector<Level> levels, const Library& library, const Game& game);

/// For a command line that names a mode: the built-in levels join the one level of the set-up.
Result<> setMode(MatchSetup& setup, const QString& name, Library& library);

} // namespace gridfire
