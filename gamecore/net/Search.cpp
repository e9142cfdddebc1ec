#include "gamecore/net/Search.h"

#include "gamecore/net/Addresses.h"
#include "gamecore/net/wire/Datagrams.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>

namespace gridfire::net {

std::vector<QHostAddress> Search::localNetworks() {
    std::vector<QHostAddress> targets;
    for (const LocalNetwork& network : LocalNetwork::all()) {
        if (network.canBroadcast) {
            targets.push_back(network.broadcast());
        }
    }
    targets.emplace_back(QHostAddress::LocalHost);
    return targets;
}

Search::Search(QObject* parent) : QObject(parent) {
    m_socket.setProxy(QNetworkProxy::NoProxy);
    connect(&m_socket, &QUdpSocket::readyRead, this, &Search::readAnswers);
}

bool Search::ask(const std::vector<QHostAddress>& targets, std::uint16_t port) {
    m_servers.clear();
    // Each search has a new port and a new key, so that answers to an earlier one are not taken for new ones.
    m_box = SealedBox();
    m_socket.abort();
    const bool staysHere = std::ranges::all_of(targets, &QHostAddress::isLoopback);
    if (!m_socket.bind(QHostAddress(staysHere ? QHostAddress::LocalHost : QHostAddress::AnyIPv4))) {
        return false;
    }
    bool isSent = false;
    for (const QHostAddress& target : targets) {
        isSent = m_socket.writeDatagram(searchQuestion(m_box.publicKey()), target, port) > 0 || isSent;
    }
    return isSent;
}

void Search::readAnswers() {
    while (m_socket.hasPendingDatagrams()) {
        const QNetworkDatagram datagram = m_socket.receiveDatagram();
        std::optional<FoundServer> server = decodeAnswer(datagram.data(), m_box);
        if (!server || std::ssize(m_servers) == maxFound ||
            std::ranges::count(m_servers, server->id, &FoundServer::id) > 0) {
            continue;
        }
        if (server->address.isNull()) {
            server->address = datagram.senderAddress();
        }
        m_servers.push_back(*server);
        Q_EMIT found(*server);
    }
}

} // namespace gridfire::net
