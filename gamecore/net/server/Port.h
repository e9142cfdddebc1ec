#pragma once

#include "gamecore/net/Reach.h"
#include "gamecore/net/Reason.h"
#include "gamecore/net/server/Conduit.h"
#include "gamecore/net/wire/LoopThread.h"

namespace gridfire::net {

class Clock;

/// A server's UDP port, with the thread that shakes hands, and seals and opens every datagram. What is not from a
/// client with the keys goes no further than that thread.
class Port {
public:
    struct Options {
        QHostAddress address;
        std::uint16_t port = 0;
        std::string password;
        Invitation::Secret secret{};
        ReachOptions reach;
    };

    /// These are called on the port's thread.
    struct Handlers {
        /// Close the conduit when it is done with, and before the port goes.
        std::function<void(std::shared_ptr<Conduit>)> arrived;
        std::function<void(const Endpoint&, Reason)> refused;
        std::function<void(const Reach&)> reachChanged;
    };

    /// The clock outlives it.
    Port(Clock& clock, Handlers handlers);
    /// Sends what is waiting, and has the router close what it has opened.
    ~Port();

    /// Returns the reach that the port begins with.
    Result<Reach> open(const Options& options);
    std::uint16_t number() const { return m_number; }
    void setReachOptions(const ReachOptions& options);

private:
    class Switchboard;

    Clock& m_clock;
    Handlers m_handlers;
    std::uint16_t m_number = 0;
    /// Only the port's thread uses it.
    std::unique_ptr<Switchboard> m_switchboard;
    LoopThread m_thread;
};

} // namespace gridfire::net
