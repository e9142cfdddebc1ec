#pragma once

#include "gamecore/net/Clock.h"
#include "gamecore/net/Invitation.h"
#include "gamecore/net/Reason.h"
#include "gamecore/net/line/Socket.h"
#include "gamecore/net/reach/relay/RoomSeeker.h"

namespace gridfire::net {

/// Sends a guest's knock along every way to a server, again and again, and the better ways first. Its owner waits for
/// an answer, and from then on sends plain datagrams to the endpoint that the answer came from, even if that is a
/// relay. It lives on the socket's thread.
class Pathfinder {
public:
    /// The local network and IPv6 have so long to themselves.
    static constexpr std::chrono::milliseconds headStart{100};
    static constexpr std::chrono::milliseconds knockGap{250};

    /// The socket is bound, and it and the clock outlive this. The room matters only if the ways have a relay.
    Pathfinder(Socket& socket, Clock& clock, Ways ways, const RoomId& room, std::string knock);

    /// Takes a datagram of the relay's protocol, which anybody may have sent.
    void receive(const Path& from, std::string_view datagram);

    /// The server has answered from this endpoint, so the knocking stops.
    void settleOn(const Endpoint& endpoint);
    /// Says why no answer has come so far.
    Reason failure() const;

private:
    /// Returns whether the system has taken any of the knocks.
    bool knockNearby();
    void knockEverywhere();

    Socket& m_socket;
    Clock& m_clock;
    Ways m_ways;
    std::string m_knock;
    bool m_isSettled = false;
    std::optional<relay::RoomSeeker> m_seeker;
    std::unique_ptr<Alarm> m_alarm;
};

} // namespace gridfire::net
