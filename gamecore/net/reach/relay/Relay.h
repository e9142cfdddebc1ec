#pragma once

#include "gamecore/net/reach/relay/Carrier.h"
#include "gamecore/net/reach/relay/Doorkeeper.h"
#include "gamecore/net/reach/relay/HostLink.h"

namespace gridfire::net::relay {

/// Introduces guests to hosts for punching, and carries their datagrams if that fails. It has no key to any game. It
/// lives on the thread that made it, and sleeps while it has no room.
class Relay {
public:
    using Log = std::function<void(const Phrase& line)>;

    /// The clock outlives this.
    Relay(const Limits& limits, Clock& clock, Log log);

    Result<> listen(const QHostAddress& address, std::uint16_t port) { return m_socket.bind(address, port); }
    std::uint16_t port() const { return m_socket.port(); }
    int roomCount() const { return static_cast<int>(m_rooms.size()); }

private:
    /// Keys with which no room has been claimed yet.
    struct Handshake {
        CPace::Share hostShare{};
        RelayShare answer;
        std::unique_ptr<HostLink> link;
        Time begunAt;
    };
    struct Room {
        OwnerKey key{};
        std::unique_ptr<HostLink> link;
        Time heardAt;
    };

    void receive(const Path& from, std::string_view datagram);
    void take(const Path& from, const Greeting& greeting);
    void take(const Path& from, const HostShare& share);
    void take(const Path& from, const Seek& seek);
    void take(const Path& from, const Sealed& sealed);
    /// Anything else is not for a relay.
    void take(const Path& /*from*/, const auto& /*message*/) {}

    void obeyHost(RoomId id, const SealedMessage& message);
    void claim(Handshake& handshake, const Claim& claim);
    std::optional<Denial> objectionTo(const Endpoint& host, const Claim& claim) const;
    void confirm(const Room& room) const;
    void unlist(const RoomId& id);
    void close(RoomId id, const Phrase& how);
    void sweep();
    void note(const Phrase& line);

    Limits m_limits;
    Clock& m_clock;
    Log m_log;
    RateLimit m_logLimit;
    Socket m_socket;
    Doorkeeper m_doorkeeper;
    Carrier m_carrier;
    std::map<Endpoint, Handshake> m_handshakes;
    std::map<RoomId, Room> m_rooms;
    /// A host that was killed and started again has two rooms until the old one expires.
    std::multimap<Endpoint, RoomId> m_roomsByHost;
    std::unique_ptr<Alarm> m_sweepAlarm;
    bool m_isSweepDue = false;
};

} // namespace gridfire::net::relay
