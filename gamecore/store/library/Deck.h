#pragma once

#include "gamecore/store/library/Library.h"

/// Gathers the levels that a round is dealt from, in a game that has a part::Deck.
namespace gridfire {

enum class Origin : std::uint8_t { BuiltIn, Own };

/// Returns the library's levels of this game that can be played.
std::vector<Level> playableLevels(const Library& library, const Game& game, Origin origin);

/// Returns the path of the pack that the game comes with.
QString stockPackPathOf(const GameInfo& game);
/// Returns the levels of that pack, without reading a library.
std::vector<Level> stockLevelsOf(const GameInfo& game, const Catalog& catalog);
/// Whether these are all the levels that their game comes with, in any order, and no others. There is at least one.
bool isStockDeck(std::span<const Level> levels, const Catalog& catalog);

/// Returns what the level is dealt as, or null if the game deals no levels.
const Keyword* roleOf(const Level& level, const GameInfo& game);
/// Returns the roles that none of these levels has.
std::vector<Keyword> rolesLackingIn(std::span<const Level> levels, const GameInfo& game);
/// Returns these levels, and the built-in ones of each role that they lack.
std::vector<Level> withStandIns(std::vector<Level> levels, const Library& library, const Game& game);
/// Adds all other built-in levels of its game to a single level.
void addBuiltInLevels(std::vector<Level>& levels, Library& library);

} // namespace gridfire
