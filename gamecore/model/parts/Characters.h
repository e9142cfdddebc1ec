#pragma once

#include "gamecore/model/Schema.h"

namespace gridfire::part {

/// The part of a game whose players can choose what they look like. The choice is MatchSetup::characters. It changes
/// only what a window draws, and never a scene.
struct Characters {
    /// The first is the usual one. Profiles and saves store the ids, so those never change.
    std::vector<Keyword> all;
};

} // namespace gridfire::part
