#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/net/Clock.h"
#include "gamecore/net/wire/LoopThread.h"

namespace gridfire::test {

/// A line to a port on loopback that can be slow, lossy or cut. It has a thread of its own, and any number of clients.
class Proxy {
public:
    /// These hold for each direction.
    struct Conditions {
        net::Duration delay{};
        /// Each datagram takes up to so much more or less, and so they overtake each other.
        net::Duration jitter{};
        int lossPerMille = 0;
        int duplicatesPerMille = 0;
        /// If it is not 0, what the server sends queues up for a line of this speed. The queue holds a second.
        int serverBytesPerSecond = 0;
        Seed seed = 1;
    };

    struct Datagram {
        net::Time time;
        bool isFromServer = false;
        std::string bytes;
    };

    /// The clock is that of the lines.
    Proxy(std::uint16_t serverPort, net::Clock& clock);
    ~Proxy();

    std::uint16_t port() const { return m_port; }

    void setConditions(const Conditions& conditions);
    /// While it is frozen, datagrams wait.
    void setFrozen(bool isFrozen);
    /// Every datagram is lost until mend(). The ends find out only as time passes: see Party::cut.
    void cut();
    void mend();

    /// Returns all that either end has sent since the last call, lost or not.
    std::vector<Datagram> takeCapture();
    /// Sends these bytes as the latest client, or to it as the server.
    void inject(const Datagram& datagram);

private:
    class Wire;

    std::uint16_t m_port = 0;
    /// Only the proxy's thread uses it.
    std::unique_ptr<Wire> m_wire;
    net::LoopThread m_thread;
};

} // namespace gridfire::test
