#pragma once

#include "gamecore/net/Clock.h"
#include "gamecore/net/Reach.h"
#include "gamecore/net/line/Socket.h"

namespace gridfire::net {

/// Makes a server's socket reachable, and knows how far that has worked. It lives on the socket's thread, which it
/// never blocks until it is destroyed. It then has the router close the port, and leaves the relay.
class HostReach {
public:
    struct Handlers {
        /// It is called from the event loop whenever `reach` has changed.
        std::function<void()> changed;
        /// The relay has carried a guest's datagram here.
        Socket::Receiver received;
    };

    /// The socket is bound, and it and the clock outlive this.
    HostReach(Socket& socket, Clock& clock, const RoomId& room, Handlers handlers);

    /// Gives up what the last options had, as far as these lack it.
    void setOptions(const ReachOptions& options);
    const Reach& reach() const { return m_reach; }

    /// Takes a datagram of the relay's protocol, which anybody may have sent.
    void receive(const Path& from, std::string_view datagram);
    /// Sends a datagram along a path that is relayed.
    void sendRelayed(const Path& to, std::string_view datagram);

private:
    Socket& m_socket;
    Handlers m_handlers;
    Reach m_reach;
};

} // namespace gridfire::net
