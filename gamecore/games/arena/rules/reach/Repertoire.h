#pragma once

#include "gamecore/games/arena/Vocabulary.h"
#include "gamecore/model/Level.h"

namespace gridfire::arena {

/// The words of a level that some reasoning about it allows for. Such reasoning restates the rules, so it can deny
/// nothing on a level with any other word. A new option, object, property, terrain or item is in no repertoire until
/// somebody has taught the reasoning about it, and has added it here.
struct Repertoire {
    std::vector<std::string_view> options;
    /// Besides the level's own species.
    std::vector<std::string_view> kinds;
    /// The keys of the objects' properties.
    std::vector<std::string_view> properties;
    std::string_view terrain;
    ItemSet items;

    /// What the solver's proofs know.
    static const Repertoire& ofProofs();
    /// What Reach and the checks know.
    static const Repertoire& ofChecks();

    /// Returns the first of the level's options, kinds, properties and terrain that is not in it.
    std::optional<std::string> strangerIn(const Level& level) const;
};

/// The items that the players begin with.
ItemSet kitOf(const Properties& options);
/// What a box may hide.
ItemSet dropsOf(const Properties& options);
/// Every item that a player could have in the level, wherever it lies and however lucky it would be.
ItemSet itemsIn(const Level& level);

} // namespace gridfire::arena
