#include "gamecore/net/reach/OwnAddresses.h"

#include "gamecore/net/Addresses.h"

#include <QNetworkInterface>
#include <QRegularExpression>

namespace gridfire::net {
namespace {

bool leadsOnlyToGuestSystems(const OwnAddress& own) {
    static const QRegularExpression names(
        "^(docker|br-[0-9a-f]{12}|podman|cni|flannel|lx[cd]br|incusbr|virbr|vboxnet|vmnet|bridge1\\d\\d)");
    return names.match(own.interfaceName).hasMatch();
}

bool isTakenBy(const QHostAddress& wildcard, const Endpoint& endpoint) {
    return wildcard.protocol() == QAbstractSocket::AnyIPProtocol ||
           (wildcard.protocol() == QAbstractSocket::IPv4Protocol) == endpoint.isV4();
}

/// The higher it is, the more use the address is to a friend. An invitation cannot name the link of an IPv6 address.
int usefulnessOf(const OwnAddress& own) {
    const Endpoint endpoint = Endpoint::of(own.address, 0);
    const Scope scope = scopeOf(endpoint);
    if (scope >= Scope::Private) {
        return leadsOnlyToGuestSystems(own) ? 1 : 3;
    }
    return scope == Scope::Link && endpoint.isV4() ? 2 : 0;
}

} // namespace

Scope scopeOf(const Endpoint& endpoint) {
    static const std::array privateNetworks{
        QHostAddress::parseSubnet("10.0.0.0/8"),     QHostAddress::parseSubnet("172.16.0.0/12"),
        QHostAddress::parseSubnet("192.168.0.0/16"), QHostAddress::parseSubnet("100.64.0.0/10"),
        QHostAddress::parseSubnet("192.0.0.0/29"),   QHostAddress::parseSubnet("fc00::/7"),
        QHostAddress::parseSubnet("fec0::/10")};
    const QHostAddress address = endpoint.address();
    if (address.isLoopback()) {
        return Scope::Computer;
    }
    if (address.isLinkLocal()) {
        return Scope::Link;
    }
    if (std::ranges::any_of(privateNetworks, [&](const auto& network) { return address.isInSubnet(network); })) {
        return Scope::Private;
    }
    return address.isGlobal() && !isWildcard(address) ? Scope::Internet : Scope::None;
}

std::vector<OwnAddress> OwnAddress::all() {
    std::vector<OwnAddress> addresses;
    for (const QNetworkInterface& each : QNetworkInterface::allInterfaces()) {
        if (each.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning)) {
            for (const QNetworkAddressEntry& entry : each.addressEntries()) {
                addresses.push_back(
                    {entry.ip(), each.name(), entry.dnsEligibility() == QNetworkAddressEntry::DnsIneligible});
            }
        }
    }
    return addresses;
}

std::vector<Endpoint> endpointsAt(const QHostAddress& bound, std::uint16_t port, std::vector<OwnAddress> addresses) {
    if (!isWildcard(bound)) {
        return {Endpoint::of(bound, port)};
    }
    std::erase_if(addresses, [&](const OwnAddress& own) {
        return usefulnessOf(own) == 0 || !isTakenBy(bound, Endpoint::of(own.address, port));
    });
    if (addresses.empty()) {
        const bool isV6 = bound.protocol() == QAbstractSocket::IPv6Protocol;
        return {Endpoint::of(isV6 ? QHostAddress::LocalHostIPv6 : QHostAddress::LocalHost, port)};
    }
    const int best = usefulnessOf(std::ranges::max(addresses, {}, usefulnessOf));
    std::ranges::stable_sort(addresses, {}, [](const OwnAddress& own) {
        return std::pair(!Endpoint::of(own.address, 0).isV4(), own.isTemporary);
    });
    std::vector<Endpoint> endpoints;
    for (const OwnAddress& own : addresses) {
        const Endpoint endpoint = Endpoint::of(own.address, port);
        // One address in each IPv6 network is enough.
        const auto isAlike = [&](const Endpoint& other) { return other.source() == endpoint.source(); };
        if (usefulnessOf(own) == best && std::ranges::none_of(endpoints, isAlike)) {
            endpoints.push_back(endpoint);
        }
    }
    return endpoints;
}

} // namespace gridfire::net
