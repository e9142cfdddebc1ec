#pragma once

#include "gamecore/net/Endpoint.h"

#include <QUdpSocket>

#include <functional>

namespace gridfire::net {

/// No datagram is longer, so that none is fragmented on any path that IPv6 allows.
inline constexpr std::size_t maxDatagramBytes = 1232;
/// A relay may put so many bytes round a datagram of the game.
inline constexpr std::size_t relayHeaderBytes = 48;

/// A datagram whose first byte is this or higher belongs to the relay's protocol, and any other to the game's.
inline constexpr std::uint8_t firstRelayKind = 0x80;

/// The way between this computer and a peer.
struct Path {
    Endpoint peer;
    /// The address that the peer wrote to, from which it expects its answers. Without one, the system chooses.
    std::optional<Endpoint> local;
    /// The server's relay carries the datagrams. `peer` is then only what the relay says.
    bool isRelayed = false;
};

/// A UDP socket. It belongs to the thread that made it.
class Socket {
public:
    using Receiver = std::function<void(const Path& from, std::string_view datagram)>;

    /// The receiver gets no datagram that is empty or too long. It must not destroy the socket.
    explicit Socket(Receiver receiver);

    /// QHostAddress::Any takes both IPv4 and IPv6, and port 0 any that is free.
    Result<> bind(const QHostAddress& address, std::uint16_t port);
    QHostAddress address() const { return m_socket.localAddress(); }
    std::uint16_t port() const { return m_socket.localPort(); }
    /// It is for what Qt cannot do.
    qintptr descriptor() const { return m_socket.socketDescriptor(); }

    /// Returns whether the system took the datagram, which it does not if it knows no route.
    bool send(const Path& to, std::string_view datagram);

private:
    void read();

    Receiver m_receiver;
    QUdpSocket m_socket;
};

} // namespace gridfire::net
