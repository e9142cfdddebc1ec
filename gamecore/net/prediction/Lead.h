#pragma once

#include "gamecore/net/prediction/TickQueue.h"

namespace gridfire::net {

/// Says how far ahead of the ServerClock an input must be stamped to reach the server in time.
class Lead {
public:
    static constexpr int maxTicks = ticksPerSecond;

    /// The round trip serves until inputs have been measured.
    explicit Lead(Duration roundTrip);

    /// An input could first have been played this many ticks after the clock's tick at its sending.
    void note(double trip);

    /// It covers the jitter, and two lost datagrams.
    double ticks() const { return m_ticks; }
    /// Whether the last input was about as quick as the others. If not, the line may have changed.
    bool isSettled() const { return m_isSettled; }

private:
    std::deque<double> m_trips;
    double m_ticks = 0;
    bool m_isSettled = false;
};

} // namespace gridfire::net
