#pragma once

#include "gamecore/net/line/Allowance.h"
#include "gamecore/net/line/Handshake.h"
#include "gamecore/net/line/Socket.h"

#include <mutex>

namespace gridfire::net {

/// Takes one client's datagrams, unsealed, between the Port's thread and the client's own. Any thread may use it.
class Conduit {
public:
    /// What comes beyond this is dropped, as a full socket would drop it.
    static constexpr std::size_t maxWaiting = 1024;
    /// Anybody can shake hands. Until a client is let in, it gets so many datagrams through at once, and then one in
    /// each gap, which bounds what it can make SCTP do and send.
    static constexpr int untrustedBurst = 100;
    static constexpr std::chrono::milliseconds untrustedGap{20};

    /// The port is asked to send a datagram, or with none, to forget the client.
    using Outlet = std::function<void(std::optional<std::string>)>;

    Conduit(const Path& path, Credential credential, Outlet outlet)
        : m_path(path), m_credential(credential), m_outlet(std::move(outlet)) {}

    const Path& path() const { return m_path; }
    Credential credential() const { return m_credential; }

    /// `wake` is called on the port's thread when a datagram arrives and none was waiting.
    void listen(std::function<void()> wake) {
        const std::scoped_lock lock(m_mutex);
        m_wake = std::move(wake);
    }
    std::vector<std::string> take() {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_waiting, {});
    }
    void send(std::string datagram) const { m_outlet(std::move(datagram)); }
    /// Nobody is woken after this. What was sent before still goes out.
    void close() {
        listen(nullptr);
        m_outlet(std::nullopt);
    }

    /// The client has been let in.
    void trust() {
        const std::scoped_lock lock(m_mutex);
        m_isTrusted = true;
    }

    /// This is for the port.
    void put(std::string datagram, Time now) {
        const std::scoped_lock lock(m_mutex);
        if (m_waiting.size() < maxWaiting && (m_isTrusted || m_allowance.spend(untrustedGap, now))) {
            m_waiting.push_back(std::move(datagram));
            if (m_waiting.size() == 1 && m_wake) {
                m_wake();
            }
        }
    }

private:
    Path m_path;
    Credential m_credential;
    Outlet m_outlet;
    std::mutex m_mutex;
    bool m_isTrusted = false;
    Allowance m_allowance{untrustedBurst * untrustedGap};
    std::vector<std::string> m_waiting;
    std::function<void()> m_wake;
};

} // namespace gridfire::net
