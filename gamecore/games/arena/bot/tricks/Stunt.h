#pragma once

#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

/// A short run of keys that a bot has decided on, such as turning to a bomb and punching it.
struct Stunt {
    static constexpr int longestTicks = 2 * ticksPerSecond;

    Direction way = Direction::South;
    /// For how many ticks the direction is held. One is enough to turn.
    int holdTicks = 0;
    bool beginsWithBomb = false;
    /// The key that is pressed after the direction.
    std::optional<Action> endsWith;
    int ticksDone = 0;

    bool isOver() const { return ticksDone >= holdTicks + (endsWith ? 1 : 0); }

    /// The stunt is not over.
    Input advance() {
        const int tick = ticksDone++;
        if (tick >= holdTicks) {
            return {.pressed = {endsWith.value_or(Action::Secondary)}};
        }
        return {.held = {actionFor(way)},
                .pressed = tick == 0 && beginsWithBomb ? ActionSet{Action::Primary} : ActionSet()};
    }

    void fields(Archive& archive) {
        archive.field("stunt.way", way);
        archive.field("stunt.holdTicks", holdTicks, 0, longestTicks);
        archive.field("stunt.beginsWithBomb", beginsWithBomb);
        archive.optional("stunt.endsWithKey", endsWith,
                         [&](Action& key) { archive.field("stunt.key", key, Action::Secondary); });
        archive.field("stunt.ticksDone", ticksDone, 0, longestTicks + 1);
    }
};

} // namespace gridfire::arena
