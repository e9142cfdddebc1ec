#pragma once

#include "gamecore/match/Match.h"

namespace gridfire {

/// What the play screen shows and sends its input to, wherever the match really runs.
class Feed {
public:
    virtual ~Feed() = default;

    virtual const Game& game() const = 0;
    virtual const MatchSetup& setup() const = 0;
    virtual const Level& level() const = 0;
    virtual const MatchStatus& status() const = 0;
    virtual const Scene& scene() const = 0;

    /// One tick passes. Returns whether that brought a new scene.
    virtual bool advance(const Inputs& inputs) = 0;

    /// Goes on from a round's result to the next round.
    virtual void proceed() = 0;
};

} // namespace gridfire
