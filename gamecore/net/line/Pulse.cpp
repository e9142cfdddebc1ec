#include "gamecore/net/line/Pulse.h"

#include "gamecore/net/Limits.h"

#include <utility>

namespace gridfire::net {
namespace {

using namespace std::chrono_literals;

constexpr Duration briskBeat = 100ms;
constexpr Duration calmBeat = 500ms;
/// A peer whose beat is this late is asked for an echo, again and again.
constexpr Duration beatTolerance = 50ms;
constexpr Duration probeGap = 100ms;
/// These take about half a minute.
constexpr int samplesInAPeriod = 60;

} // namespace

void Pulse::setBrisk(bool isBrisk, Time now) {
    // The peer needs a moment to take up the new pace.
    if (isBrisk && !m_isBrisk && now < silentAt()) {
        m_heardAt = now;
    }
    m_isBrisk = isBrisk;
}

// Stamps that a stall has held up would measure the stall, and not the line.
void Pulse::noteHeard(Time now) {
    if (now >= silentAt()) {
        m_stampTimes = {};
    }
    m_heardAt = now;
}

void Pulse::excuse(Duration time) {
    m_heardAt += time;
    m_stampTimes = {};
}

Duration Pulse::beat() const {
    return m_isBrisk ? briskBeat : calmBeat;
}

Time Pulse::nextProbe() const {
    const Time soonest = m_stampedAt + probeGap;
    return m_isEager ? soonest : std::max(soonest, m_heardAt + beat() + beatTolerance);
}

std::optional<Pulse::Stamp> Pulse::noteSent(Time now) {
    m_sentAt = now;
    if (now < std::min(nextProbe(), m_stampedAt + calmBeat)) {
        return std::nullopt;
    }
    m_stampedAt = now;
    m_stampTimes[++m_lastStamp] = now;
    return m_lastStamp;
}

bool Pulse::takeEcho(Stamp stamp, Duration held, Time now) {
    const std::optional<Time> stampedAt = std::exchange(m_stampTimes[stamp], std::nullopt);
    if (!stampedAt) {
        return false;
    }
    const Duration sample = std::max(now - *stampedAt - held, Duration());
    if (!m_roundTrip) {
        m_recent.fill(sample);
        m_roundTrip = m_best = m_bestBefore = sample;
    }
    std::ranges::rotate(m_recent, m_recent.end() - 1);
    m_recent.front() = sample;
    // No period ends during a transfer, whose own queue would then pass for the length of the line.
    if (!m_isEager && ++m_samplesInPeriod == samplesInAPeriod) {
        m_samplesInPeriod = 0;
        m_bestBefore = std::exchange(m_best, sample);
    }
    m_best = std::min(m_best, sample);
    // What was held up by a stall says nothing of the line, so the mean takes only a little of it.
    *m_roundTrip += (std::min<Duration>(sample, (2 * recentBest()) + 50ms) - *m_roundTrip) / 4;
    return true;
}

Time Pulse::nextBeat() const {
    return std::min(m_sentAt + beat(), nextProbe());
}

Time Pulse::silentAt() const {
    return m_heardAt + (m_isBrisk ? silenceInMatch : silenceInLobby);
}

Time Pulse::lostAt() const {
    return m_heardAt + lostTime;
}

Duration Pulse::recentBest() const {
    return std::ranges::min(m_recent);
}

} // namespace gridfire::net
