#pragma once

#include "gamecore/net/Clock.h"
#include "gamecore/net/Reason.h"
#include "gamecore/net/reach/relay/RelayAddress.h"

namespace gridfire::net::relay {

/// A guest's side of a relay. It has itself introduced to a room's host and punches, and if that takes too long it also
/// has its knock carried.
class RoomSeeker {
public:
    /// Punching has so long to itself, from when the room is found.
    static constexpr std::chrono::milliseconds punchTime{1400};

    /// The socket and the clock outlive this.
    RoomSeeker(Socket& socket, const Clock& clock, const HostAndPort& relay, const RoomId& room, std::string knock);

    /// Repeats what has had no effect, or takes the next step. It is to be called a few times a second.
    void tryAgain();
    void receive(const Path& from, std::string_view datagram);

    Reason failure() const;

private:
    void take(const Endpoint& from, const Challenge& challenge);
    void take(const Endpoint& from, const Found& found);
    void take(const Endpoint& from, const Denied& denied);
    void take(const Endpoint& from, const Punch& punch);
    /// Anything else is not for a guest.
    void take(const Endpoint& /*from*/, const auto& /*message*/) {}

    void seek(Stage stage);

    Socket& m_socket;
    const Clock& m_clock;
    RelayAddress m_address;
    RoomId m_room;
    std::string m_knock;
    Nonce m_nonce;
    /// The address that has answered, and its cookie.
    std::optional<Endpoint> m_relay;
    Cookie m_cookie{};
    /// The tries since the relay was last heard.
    int m_unanswered = 0;
    std::optional<Endpoint> m_host;
    Time m_foundAt;
    std::optional<Endpoint> m_punchedFrom;
    std::optional<Denial> m_denial;
};

} // namespace gridfire::net::relay
