#pragma once

#include "gamecore/match/playtest/Playtest.h"
#include "gamecore/model/parts/Battles.h"

namespace gridfire {

struct Fall {
    Death death;
    std::optional<Seat> by;
};

/// Gathers the falls of a round from a few of its scenes, since making one for every tick would slow a playtest down.
class FallLog {
public:
    /// Nobody falls twice in this time, and nobody is back from a fall within it.
    static constexpr int ticksBetweenLooks = ticksPerSecond / 2;

    void look(const Scene& scene);
    /// Returns the falls, each seat's in their order. If it has seen no scene but this, those are the seats' fates.
    std::vector<Fall> finish(const Scene& lastScene);

private:
    std::vector<Fall> m_falls;
    PerSeat<std::optional<int>> m_tickOfLastFall;
    PerSeat<Cell> m_lastSeenAt;
    bool m_hasLooked = false;
};

} // namespace gridfire
