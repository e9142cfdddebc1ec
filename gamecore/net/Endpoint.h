#pragma once

#include "gamecore/base/Phrase.h"

#include <QHostAddress>

#include <array>
#include <compare>

namespace gridfire::net {

/// An IP address and a UDP port. It is plain data, so that threads can pass it on freely.
struct Endpoint {
    /// An IPv4 address is kept in IPv6's form, as ::ffff:a.b.c.d.
    std::array<std::uint8_t, 16> bytes{};
    std::uint16_t port = 0;
    /// The interface of a link-local address. It means nothing to another computer.
    std::uint32_t scope = 0;

    static Endpoint of(const QHostAddress& address, std::uint16_t port);

    bool isV4() const;
    /// An IPv4 address is returned as such.
    QHostAddress address() const;
    /// Returns "192.0.2.7:7777" or "[2001:db8::7]:7777".
    std::string text() const;
    /// Returns what limits count as one sender: the IPv4 address, or the IPv6 /64 network, in which one computer can
    /// take any address. Its port is 0.
    Endpoint source() const;

    auto operator<=>(const Endpoint&) const = default;
};

/// A computer's name or address as a user typed it, and a port.
struct HostAndPort {
    std::string host;
    std::uint16_t port = 0;

    /// Reads "yard.example", "10.0.0.7:7000", "::1" or "[::1]:7000".
    static Result<HostAndPort> parse(const QString& text, std::uint16_t defaultPort);
    /// `parse` reads it again.
    std::string text() const;

    bool operator==(const HostAndPort&) const = default;
};

} // namespace gridfire::net
