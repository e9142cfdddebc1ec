#pragma once

#include "gamecore/model/Schema.h"

namespace gridfire::part {

/// The part of a game whose players can choose whom they play. The choice is MatchSetup::characters.
struct Characters {
    /// The first is the usual one. Profiles and saves store the ids, so those never change.
    std::vector<Keyword> all;
    /// If this is set, the round gets the choice, and each id is a look of its scenes. Otherwise the choice changes
    /// only what a window draws.
    bool differInPlay = false;
};

} // namespace gridfire::part
