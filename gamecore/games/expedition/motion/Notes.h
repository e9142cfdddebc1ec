#pragma once

#include "gamecore/games/expedition/motion/GateNote.h"
#include "gamecore/games/expedition/rules/State.h"

namespace gridfire::expedition {

/// What the scene does not show of a shot that the hero has loosed.
struct ShotNote {
    int id = 0;
    int since = 0;
    int drift = 0;
    int forward = 100;
    int pierces = 0;
    int turnsMade = 0;
    bool seeks = false;
    /// How many ticks it flies for if nothing stops it.
    int lifeTicks = 0;
};

/// One player's motion: what the rules need of the hero beyond the scene.
struct Notes {
    /// The seat plays in the round.
    static Notes of(const State& state, Seat seat);
    void fields(Archive& archive);

    /// Only what `fields` lists of it is sent.
    Hero hero;
    bool isFight = false;
    std::vector<ShotNote> shots;
    std::optional<GateNote> gates;
};

} // namespace gridfire::expedition
