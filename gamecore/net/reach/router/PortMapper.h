#pragma once

#include "gamecore/net/Clock.h"
#include "gamecore/net/reach/router/PortLease.h"

#include <QObject>

#include <thread>

namespace gridfire::net {

/// Keeps a port of the router open while that is wanted. The router is asked on a thread of its own, because the
/// libraries block.
class PortMapper {
public:
    /// A router that has not answered by then counts as silent, though a later answer is still taken.
    static constexpr std::chrono::seconds patience{7};
    /// A restarted router has forgotten the port, so the lease is renewed long before it ends.
    static constexpr std::chrono::minutes renewalGap{2};
    static constexpr std::chrono::seconds retryGap{30};

    /// The clock outlives this. `changed` is called from the event loop.
    PortMapper(Routers routers, std::uint16_t port, Clock& clock, std::function<void()> changed);
    /// If a port may be open, it waits up to three seconds for the router to close it. Otherwise it does not wait.
    ~PortMapper();
    Q_DISABLE_COPY_MOVE(PortMapper)

    void setWanted(bool isWanted);
    /// There is none before the router has answered, or while no port is wanted.
    const std::optional<RouterAnswer>& answer() const { return m_answer; }

private:
    class Worker;

    void ring();
    void take(const RouterAnswer& answer);

    Clock& m_clock;
    std::function<void()> m_changed;
    bool m_isWanted = false;
    std::optional<RouterAnswer> m_answer;
    /// It counts the changes of m_isWanted, so that an answer to an earlier wish is known as such.
    int m_wishNumber = 0;
    std::unique_ptr<Alarm> m_alarm;
    QObject m_receiver;
    /// The thread shares it, and may outlive this while a library waits for a router.
    std::shared_ptr<Worker> m_worker;
    std::thread m_thread;
};

} // namespace gridfire::net
