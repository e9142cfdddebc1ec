#pragma once

#include "gamecore/net/Clock.h"
#include "gamecore/net/Reach.h"
#include "gamecore/net/line/Socket.h"
#include "gamecore/net/reach/router/Router.h"

namespace gridfire::net {

class PortMapper;
namespace relay {
class RoomKeeper;
}

/// The network that this computer is on. Tests make one up.
struct Surroundings {
    /// Returns the endpoints at which others may find the socket, the likeliest first.
    std::function<std::vector<Endpoint>(const Socket&)> endpoints;
    /// Returns the ways to ask the router, in the order in which to try them.
    std::function<Routers(const Socket&)> routers;

    static Surroundings real();
};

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
    HostReach(Socket& socket, Clock& clock, const RoomId& room, Handlers handlers,
              Surroundings surroundings = Surroundings::real());
    ~HostReach();
    Q_DISABLE_COPY_MOVE(HostReach)

    /// Gives up what the last options had, as far as these lack it.
    void setOptions(const ReachOptions& options);
    const Reach& reach() const { return m_reach; }

    /// Takes a datagram of the relay's protocol, which anybody may have sent.
    void receive(const Path& from, std::string_view datagram);
    /// Sends a datagram along a path that is relayed.
    void sendRelayed(const Path& to, std::string_view datagram);

private:
    void review();

    Socket& m_socket;
    Clock& m_clock;
    RoomId m_room;
    /// It outlasts a change of options, so that a relay that has missed the leaving gives the room back.
    std::array<std::uint8_t, 16> m_ownerSecret;
    Handlers m_handlers;
    Surroundings m_surroundings;
    ReachOptions m_options;
    Reach m_reach;
    QObject m_receiver;
    std::unique_ptr<Alarm> m_reviewAlarm;
    std::unique_ptr<PortMapper> m_mapper;
    std::unique_ptr<relay::RoomKeeper> m_keeper;
};

} // namespace gridfire::net
