#pragma once

#include "gamecore/model/Simulation.h"

namespace gridfire::part {

/// The part of a game in some of whose rounds the fallen come back. Only there can a seat fall more than once.
struct Returns {
    /// The round was started by this game.
    bool (*arePossibleIn)(const Simulation& round) = nullptr;
};

} // namespace gridfire::part
