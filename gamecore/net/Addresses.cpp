#include "gamecore/net/Addresses.h"

#include <QNetworkInterface>

namespace gridfire::net {

bool isWildcard(const QHostAddress& address) {
    return address == QHostAddress::Any || address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6;
}

QHostAddress unmapped(const QHostAddress& address) {
    bool isV4 = false;
    const QHostAddress v4(address.toIPv4Address(&isV4));
    return isV4 && !isWildcard(address) ? v4 : address;
}

bool isOfThisComputer(const QHostAddress& address) {
    const QHostAddress plain = unmapped(address);
    // A link-local address that is ours on one link may be somebody else's on another.
    const auto isIt = [&](const QHostAddress& own) { return own == plain && own.scopeId() == plain.scopeId(); };
    return plain.isLoopback() || std::ranges::any_of(QNetworkInterface::allAddresses(), isIt);
}

// Not QNetworkAddressEntry::broadcast, which is empty for an address that was added without one.
QHostAddress LocalNetwork::broadcast() const {
    return QHostAddress(address.toIPv4Address() | static_cast<quint32>(0xffff'ffffULL >> prefixLength));
}

std::vector<LocalNetwork> LocalNetwork::all() {
    std::vector<LocalNetwork> networks;
    for (const QNetworkInterface& each : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : each.addressEntries()) {
            if (each.flags().testFlag(QNetworkInterface::IsUp) &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol && entry.prefixLength() >= 0) {
                networks.push_back(
                    {entry.ip(), entry.prefixLength(), each.flags().testFlag(QNetworkInterface::CanBroadcast)});
            }
        }
    }
    return networks;
}

} // namespace gridfire::net
