#pragma once

#include "gamecore/match/playtest/RunTallies.h"
#include "gamecore/model/Simulation.h"

#include <set>

namespace gridfire {

/// Follows a run by a look at its part::Chronicle now and then, and says when there is no sense in going on.
class RunWatch {
public:
    /// A scene costs as much as many ticks, and no room is crossed in less than this.
    static constexpr int ticksBetweenLooks = ticksPerSecond;
    static constexpr int maxIdleMinutes = 5;
    /// This ends a run that is endless, or whose party falls and begins its floor again for ever.
    static constexpr int maxMinutes = 120;

    void look(const Scene& scene);
    bool hasSeenEnough() const { return isStuck() || m_tick >= maxMinutes * ticksPerMinute; }
    /// The run has ended with this scene, or has been given up at it.
    RunEnding finish(const Scene& scene, const Outcome& outcome);

private:
    static constexpr int ticksPerMinute = 60 * ticksPerSecond;

    bool isStuck() const { return m_tick - m_tickOfHeadway >= maxIdleMinutes * ticksPerMinute; }

    int m_tick = 0;
    int m_headway = 0;
    int m_tickOfHeadway = 0;
    std::set<int> m_levels;
};

} // namespace gridfire
