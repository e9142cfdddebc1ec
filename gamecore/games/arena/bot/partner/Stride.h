#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// One move of a partner: to the next cell, or to the end of a slide, or a short wait. The same stride steers the
/// player in a rehearsal and in the round.
struct Stride {
    static constexpr int waitTicks = 8;
    static constexpr int maxTicks = 10 * ticksPerSecond;

    /// Without a way it waits.
    std::optional<Direction> way;
    bool pressesBomb = false;
    /// It keeps leaning on a block, and does not stop in front of it.
    bool pushes = false;

    /// How far it has got.
    int ticks = 0;
    Cell from;
    Point last;

    /// Returns the input for the next step, or nothing once the stride is over.
    std::optional<Input> next(const State& state, const Player& player);

    void fields(Archive& archive, Size size);
};

} // namespace gridfire::arena
