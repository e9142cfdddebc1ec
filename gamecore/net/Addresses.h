#pragma once

#include <QHostAddress>

namespace gridfire::net {

/// Whether it stands for all of this computer's addresses.
bool isWildcard(const QHostAddress& address);

/// An IPv4 address as such, even if it came in IPv6's form; any other as it is.
QHostAddress unmapped(const QHostAddress& address);

/// Whether it is loopback, or the address of one of this computer's interfaces.
bool isOfThisComputer(const QHostAddress& address);

/// An IPv4 network that this computer is directly on.
struct LocalNetwork {
    /// This computer's own.
    QHostAddress address;
    int prefixLength = 0;
    bool canBroadcast = false;

    bool contains(const QHostAddress& other) const { return other.isInSubnet(address, prefixLength); }
    QHostAddress broadcast() const;

    /// Those of the interfaces that are up, with loopback.
    static std::vector<LocalNetwork> all();
};

} // namespace gridfire::net
