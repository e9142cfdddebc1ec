#pragma once

#include "gamecore/games/lasers/Scenes.h"

namespace gridfire::lasers {

/// How one turn is shown: the piece slides, the beam runs, and what it hits shatters.
struct TurnShow {
    Turn turn;
    Position after;
    /// By square, the ids of the pieces after the move.
    std::array<Square, squareCount> ids{};
    int since = 0;
    int until = 0;

    /// Returns the ticks from the move until its beam has arrived.
    static int ticksToLand(const Position& after, const Turn& turn);

    /// Returns the show of the turn before this one, which ends as this one begins.
    TurnShow before(const Turn& earlier, int earlierSince) const;

    /// The scene has the pieces as they stand after this turn.
    void addTo(Scene& scene) const;
    /// The scene has the pieces as they stand after `reply`, which is the next turn, and shows that already.
    void addBefore(const TurnShow& reply, Scene& scene) const;
};

} // namespace gridfire::lasers
