#pragma once

#include "gamecore/base/Phrase.h"
#include "gamecore/model/Level.h"
#include "gamecore/model/Scene.h"

namespace gridfire::part {

/// The part of a game that keeps high scores. A seat's score is its stat in the style Score. There is a table for each
/// level, or for each mode whose matches have a title of their own. Any of the functions may be null.
struct ScoreTables {
    /// Returns the house rules that make a round differ from the level as it was designed. Rounds share a table only
    /// if these are equal.
    Properties (*conditionsOf)(const Level& level, const Properties& houseRules) = nullptr;
    /// Returns numbers and words about a seat in a round's last scene, which are kept with its score.
    Properties (*factsOf)(const Scene& scene, const SeatState& seat) = nullptr;
    /// Puts those into a few words. They come from a file, so any may be missing or absurd.
    std::vector<Phrase> (*describe)(const Properties& facts) = nullptr;
};

} // namespace gridfire::part
