#include "gamecore/net/Endpoint.h"

#include <QNetworkInterface>
#include <QUrl>
#include <QtEndian>

#include <algorithm>

namespace gridfire::net {
namespace {

constexpr std::array<std::uint8_t, 12> v4Prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};

} // namespace

Endpoint Endpoint::of(const QHostAddress& address, std::uint16_t port) {
    Endpoint endpoint{.port = port};
    std::ranges::copy(address.toIPv6Address().c, endpoint.bytes.begin());
    if (address.isLinkLocal() && !address.scopeId().isEmpty()) {
        endpoint.scope = QNetworkInterface::interfaceIndexFromName(address.scopeId());
    }
    return endpoint;
}

bool Endpoint::isV4() const {
    return std::ranges::equal(std::span(bytes).first<v4Prefix.size()>(), v4Prefix);
}

QHostAddress Endpoint::address() const {
    if (isV4()) {
        return QHostAddress(qFromBigEndian<quint32>(&bytes[v4Prefix.size()]));
    }
    QHostAddress address(bytes.data());
    if (scope != 0) {
        address.setScopeId(QNetworkInterface::interfaceNameFromIndex(static_cast<int>(scope)));
    }
    return address;
}

std::string Endpoint::text() const {
    return HostAndPort{address().toString().toStdString(), port}.text();
}

Endpoint Endpoint::source() const {
    Endpoint source{bytes};
    if (!isV4()) {
        std::ranges::fill(std::span(source.bytes).last<8>(), 0);
    }
    return source;
}

Result<HostAndPort> HostAndPort::parse(const QString& text, std::uint16_t defaultPort) {
    const QString trimmed = text.trimmed();
    if (trimmed.count(':') > 1 && !trimmed.startsWith('[') && !QHostAddress(trimmed).isNull()) {
        return HostAndPort{trimmed.toStdString(), defaultPort};
    }
    QUrl url;
    url.setAuthority(trimmed, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || trimmed.contains('@') || url.port() == 0) {
        return failure(
            phrase("Net", "\"%1\" is no address: write a computer's name or number, as in 192.168.1.20 or den:7777")
                .arg(trimmed));
    }
    return HostAndPort{url.host().toStdString(), static_cast<std::uint16_t>(url.port(defaultPort))};
}

std::string HostAndPort::text() const {
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + std::to_string(port);
}

} // namespace gridfire::net
