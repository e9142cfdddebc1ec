#pragma once

#include "gamecore/net/Endpoint.h"

#include <vector>

namespace gridfire::net {

/// From how far an address can be reached, from the nearest to the farthest.
enum class Scope : std::uint8_t {
    /// It names no single computer, as a broadcast address does.
    None,
    Computer,
    Link,
    /// A home's, a VPN's, or a provider's behind its own NAT.
    Private,
    Internet
};

Scope scopeOf(const Endpoint& endpoint);

/// An address of one of this computer's interfaces.
struct OwnAddress {
    QHostAddress address;
    QString interfaceName;
    /// It is an IPv6 address that the system will soon give up.
    bool isTemporary = false;

    /// Those of the interfaces that are running.
    static std::vector<OwnAddress> all();
};

/// Returns the endpoints at which others may find a socket that is bound to this address, the likeliest first. Those of
/// containers and virtual machines, link-local ones and loopback are given only if there is nothing better.
std::vector<Endpoint> endpointsAt(const QHostAddress& bound, std::uint16_t port, std::vector<OwnAddress> addresses);

} // namespace gridfire::net
