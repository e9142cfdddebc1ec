#pragma once

#include "gamecore/net/Clock.h"

#include <array>

namespace gridfire::net {

/// Tells whether a peer is there, and how far away. A datagram may carry a stamp, which the peer soon echoes.
class Pulse {
public:
    using Stamp = std::uint8_t;

    explicit Pulse(Time now) : m_heardAt(now), m_sentAt(now) {}

    /// In a match, the pulse is brisk, and silence is noticed sooner.
    void setBrisk(bool isBrisk, Time now);
    bool isBrisk() const { return m_isBrisk; }
    /// While much data is on its way, the round trip is measured more often.
    void setEager(bool isEager) { m_isEager = isEager; }

    void noteHeard(Time now);
    /// This end has not been running, which is not the peer's fault.
    void excuse(Duration time);
    /// Call this for each datagram that can carry a stamp. Returns one if it is due.
    std::optional<Stamp> noteSent(Time now);
    /// The peer kept the stamp for `held` before it answered. Returns whether that measured the round trip.
    bool takeEcho(Stamp stamp, Duration held, Time now);

    /// A datagram must go out by this time, even if there is nothing to say.
    Time nextBeat() const;
    Time sentAt() const { return m_sentAt; }
    Time silentAt() const;
    Time lostAt() const;

    /// It is smoothed, and there is none before the first echo.
    std::optional<Duration> roundTrip() const { return m_roundTrip; }
    /// The shortest of the last few round trips, which leaves out jitter.
    Duration recentBest() const;
    /// How much longer that is than the line at its best, which is the time that datagrams wait in a queue.
    Duration queueDelay() const { return recentBest() - std::min(m_best, m_bestBefore); }

private:
    Duration beat() const;
    Time nextProbe() const;

    bool m_isBrisk = false;
    bool m_isEager = false;
    Time m_heardAt;
    Time m_sentAt;
    Time m_stampedAt = Time::min();
    Stamp m_lastStamp = 0;
    std::array<std::optional<Time>, 256> m_stampTimes;
    std::optional<Duration> m_roundTrip;
    std::array<Duration, 4> m_recent{};
    /// The shortest round trips of this period and of the one before. Older ones may be of another route.
    Duration m_best{};
    Duration m_bestBefore{};
    int m_samplesInPeriod = 0;
};

} // namespace gridfire::net
