#pragma once

#include <algorithm>
#include <cstdint>

namespace gridfire::arena {

/// The next four seconds, one bit for each slot of four ticks. The last bit stands for all time after.
using Timeline = std::uint64_t;
inline constexpr Timeline always = ~Timeline{0};
inline constexpr int ticksPerSlot = 4;
inline constexpr int lastSlot = 63;
inline constexpr int horizonTicks = ticksPerSlot * lastSlot;

/// What holds `slots` later than each slot.
constexpr Timeline later(Timeline timeline, int slots) {
    // A signed shift carries the last slot on for ever.
    return static_cast<Timeline>(static_cast<std::int64_t>(timeline) >> std::min(slots, lastSlot));
}

constexpr bool holdsAt(Timeline timeline, int slot) {
    return (later(timeline, slot) & 1U) != 0;
}

constexpr Timeline during(int fromTick, int toTick) {
    if (fromTick > horizonTicks || toTick < 0) {
        return 0;
    }
    const unsigned first = static_cast<unsigned>(std::max(fromTick, 0)) / ticksPerSlot;
    const unsigned last = static_cast<unsigned>(std::min(toTick, horizonTicks)) / ticksPerSlot;
    return (always << first) & (always >> (lastSlot - last));
}

/// The slots from which `timeline` holds for `slots` on end.
constexpr Timeline throughout(Timeline timeline, int slots) {
    for (; slots > 1; --slots) {
        timeline &= later(timeline, 1);
    }
    return timeline;
}

/// Adds the slots from which one can wait, through safe ones, for a slot of `goal`.
constexpr Timeline withWaiting(Timeline goal, Timeline safe) {
    if ((safe & ~goal & (goal >> 1U)) == 0) {
        return goal;
    }
    for (unsigned slots = 1; slots <= lastSlot; slots *= 2) {
        goal |= safe & (goal >> slots);
        safe &= safe >> slots;
    }
    return goal;
}

} // namespace gridfire::arena
