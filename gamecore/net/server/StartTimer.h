#pragma once

#include "gamecore/net/Server.h"

namespace gridfire::net {

/// Says when a server without a host starts its match.
class StartTimer {
public:
    /// The options outlive it.
    explicit StartTimer(const ServerOptions& options) : m_options(options) { begin(Duration()); }

    /// Begins a new waiting time. Even a full lobby waits for `pause`, unless the waiting time is shorter.
    void begin(Duration pause) {
        m_pauseEndsAt = now() + pause;
        m_timeIsUpAt.reset();
        m_startAt.reset();
        update(!m_options.servesOn, false);
    }

    /// A server that serves on counts only while a match `couldStart`, so nothing wakes it while it is empty.
    void update(bool couldStart, bool isFull) {
        if (m_options.needsHost() || (m_options.servesOn && !couldStart)) {
            stop();
            return;
        }
        m_timeIsUpAt = m_timeIsUpAt.value_or(now() + *m_options.lobbyTime);
        m_startAt = isFull ? std::min(*m_timeIsUpAt, m_pauseEndsAt) : *m_timeIsUpAt;
    }

    void stop() {
        m_timeIsUpAt.reset();
        m_startAt.reset();
    }

    /// It may have passed.
    std::optional<Time> startAt() const { return m_startAt; }

private:
    Time now() const { return m_options.clock->now(); }

    const ServerOptions& m_options;
    Time m_pauseEndsAt;
    std::optional<Time> m_timeIsUpAt;
    std::optional<Time> m_startAt;
};

} // namespace gridfire::net
