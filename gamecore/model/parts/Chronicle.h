#pragma once

#include "gamecore/model/Scene.h"

namespace gridfire::part {

/// The part of a scene that says what a run has come to so far. Its ids are those of the game's part::Journal.
struct Chronicle {
    /// The character of each of the scene's seats, in their order.
    std::vector<std::string> party;
    /// How far the run has come, as one of GameInfo::stats, such as its floor or its wave.
    Stat stage;
    /// It changes whenever the party gets on, as it does by clearing a room. A run in which it stands still is stuck.
    int headway = 0;
    /// The index among the match's levels of the room that the party is in, if that is one of them.
    std::optional<int> level;
    /// What last felled somebody. It is empty if nothing has, or if the book has no entry for it.
    std::string bane;
    /// The entries of the book that the party has come across, with its places in their order. None ever goes.
    std::vector<std::string> found;
    /// What achievements and the summary count. None ever falls, and those that are 0 are left out.
    std::vector<Stat> figures;

    bool operator==(const Chronicle&) const = default;
};

} // namespace gridfire::part
