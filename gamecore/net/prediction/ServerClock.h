#pragma once

#include "gamecore/net/prediction/TickQueue.h"

namespace gridfire::net {

/// Works out from the arrival of ticks which of them is due at any time, and how late the line may bring it. It goes by
/// the quickest recent arrival, so it follows a clock that drifts and a route that changes.
class ServerClock {
public:
    void note(int serverTick, Time arrivedAt);
    /// The server stands still. The clock starts afresh with the next tick.
    void stop() { m_isRunning = false; }
    bool isRunning() const { return m_isRunning; }
    /// Returns how often it has started afresh, which it also does after a stall.
    int starts() const { return m_starts; }

    /// Returns the tick that would arrive at this time if nothing held it up.
    double tickAt(Time time) const { return inTicks(time - m_epoch) - m_offset; }
    /// Returns how many ticks must be kept in hand so that they can be shown evenly, even if `spare` more are late.
    double bufferTicks(double spare) const;

private:
    struct Arrival {
        Time time;
        double offset = 0;
    };

    bool m_isRunning = false;
    int m_starts = 0;
    Time m_epoch;
    double m_offset = 0;
    std::deque<Arrival> m_arrivals;
    std::deque<double> m_lateness;
};

} // namespace gridfire::net
