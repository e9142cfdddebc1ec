#include "gamecore/net/server/SearchResponder.h"

#include "gamecore/net/wire/Datagrams.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QRandomGenerator>

namespace gridfire::net {

bool mayAnswer(const QHostAddress& listening, const QHostAddress& asker, const std::vector<LocalNetwork>& networks) {
    return asker.isLoopback() || std::ranges::any_of(networks, [&](const LocalNetwork& network) {
               return (isWildcard(listening) || network.address == listening) && network.contains(asker);
           });
}

SearchResponder::SearchResponder(const QHostAddress& listening, std::uint16_t port,
                                 std::function<FoundServer()> describe)
    : m_listening(listening), m_describe(std::move(describe)),
      m_id(static_cast<std::int64_t>(QRandomGenerator::system()->generate64())) {
    const QAbstractSocket::BindMode mode = port == 0
                                               ? QAbstractSocket::DontShareAddress
                                               : QAbstractSocket::ShareAddress | QAbstractSocket::ReuseAddressHint;
    if (listening.isLoopback()) {
        bind(QHostAddress::LocalHost, port, mode);
    } else if (isWildcard(listening)) {
        bind(QHostAddress::AnyIPv4, port, mode);
    } else if (bind(listening, port, mode)) {
        // On Unix, a socket on one address hears no broadcasts. On Windows it does, and these cannot be bound.
        bind(QHostAddress::Broadcast, *this->port(), mode);
        for (const LocalNetwork& network : LocalNetwork::all()) {
            if (network.address == listening && network.broadcast() != listening) {
                bind(network.broadcast(), *this->port(), mode);
            }
        }
    }
}

std::optional<std::uint16_t> SearchResponder::port() const {
    return m_sockets.empty() ? std::nullopt : std::optional(m_sockets.front().localPort());
}

bool SearchResponder::bind(const QHostAddress& address, std::uint16_t port, QAbstractSocket::BindMode mode) {
    QUdpSocket& socket = m_sockets.emplace_back();
    socket.setProxy(QNetworkProxy::NoProxy);
    if (!socket.bind(address, port, mode)) {
        m_sockets.pop_back();
        return false;
    }
    QObject::connect(&socket, &QUdpSocket::readyRead, &socket, [this, &socket] { answer(socket); });
    return true;
}

// One at a time, so that a flood of them cannot keep the ticks waiting. The next one is signalled anew.
void SearchResponder::answer(QUdpSocket& socket) {
    const QNetworkDatagram question = socket.receiveDatagram();
    const std::optional<SealedBox::PublicKey> asker = decodeQuestion(question.data());
    if (asker && mayAnswer(m_listening, question.senderAddress(), LocalNetwork::all())) {
        FoundServer server = m_describe();
        server.address = isWildcard(m_listening) ? QHostAddress() : m_listening;
        server.id = m_id;
        m_sockets.front().writeDatagram(encodeAnswer(server, *asker), question.senderAddress(),
                                        static_cast<quint16>(question.senderPort()));
    }
}

} // namespace gridfire::net
