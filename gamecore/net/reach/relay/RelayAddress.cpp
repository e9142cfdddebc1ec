#include "gamecore/net/reach/relay/RelayAddress.h"

#include <QHostInfo>

namespace gridfire::net::relay {
namespace {

constexpr int maxAddressesPerProtocol = 2;

std::vector<Endpoint> endpointsOf(const QList<QHostAddress>& addresses, std::uint16_t port) {
    std::vector<Endpoint> endpoints;
    for (const bool isV4 : {true, false}) {
        int count = 0;
        for (const QHostAddress& address : addresses) {
            const Endpoint endpoint = Endpoint::of(address, port);
            if (endpoint.isV4() == isV4 && !address.isMulticast() && !address.isBroadcast() &&
                count++ < maxAddressesPerProtocol) {
                endpoints.push_back(endpoint);
            }
        }
    }
    return endpoints;
}

} // namespace

RelayAddress::RelayAddress(Socket& socket, HostAndPort name) : m_socket(socket), m_name(std::move(name)) {}

void RelayAddress::greet(const Nonce& nonce) {
    m_nonce = nonce;
    if (std::exchange(m_isDoubted, false)) {
        lookUp();
    }
    sendGreeting();
}

bool RelayAddress::recognises(const Endpoint& endpoint) {
    const bool isRelay = std::ranges::find(m_endpoints, endpoint) != m_endpoints.end();
    m_isUnanswered = m_isUnanswered && !isRelay;
    return isRelay;
}

void RelayAddress::lookUp() {
    const QString host = QString::fromStdString(m_name.host);
    // QHostInfo would ask for the name of an address.
    if (const QHostAddress address(host); !address.isNull()) {
        m_endpoints = endpointsOf({address}, m_name.port);
    } else if (!std::exchange(m_isLookingUp, true)) {
        QHostInfo::lookupHost(host, &m_lookupReceiver, [this](const QHostInfo& found) {
            m_isLookingUp = false;
            m_wasLookedUp = true;
            std::vector<Endpoint> endpoints = endpointsOf(found.addresses(), m_name.port);
            if (!endpoints.empty() && endpoints != m_endpoints) {
                m_endpoints = std::move(endpoints);
                sendGreeting();
            }
        });
    }
}

void RelayAddress::sendGreeting() {
    const bool greetsAll = std::exchange(m_isUnanswered, isKnown());
    const std::string greeting = encode(Greeting{m_nonce});
    for (const Endpoint& endpoint : m_endpoints) {
        if (m_socket.send({endpoint}, greeting) && !greetsAll) {
            return;
        }
    }
}

} // namespace gridfire::net::relay
