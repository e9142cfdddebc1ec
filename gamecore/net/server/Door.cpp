#include "gamecore/net/server/Door.h"

#include "gamecore/net/wire/Datagrams.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QRandomGenerator>

namespace gridfire::net {

Door::Door(std::function<void(qintptr)> enter, std::function<FoundServer()> describe)
    : m_enter(std::move(enter)), m_describe(std::move(describe)),
      m_id(static_cast<std::int64_t>(QRandomGenerator::system()->generate64())) {
    setProxy(QNetworkProxy::NoProxy);
    m_searches.setProxy(QNetworkProxy::NoProxy);
    connect(&m_searches, &QUdpSocket::readyRead, this, [this] { answerSearches(); });
}

Result<> Door::open(const ServerOptions& options) {
    if (!listen(options.address, options.port)) {
        return failure((serverError() == QAbstractSocket::AddressInUseError
                            ? phrase("Net", "port %1 is in use already")
                            : phrase("Net", "port %1 cannot be opened: %2"))
                           .arg(options.port)
                           .arg(errorString()));
    }
    if (options.searchPort) {
        // Only a socket on every address hears broadcasts. Servers on one computer share the port.
        m_searches.bind(QHostAddress(options.address.isLoopback() ? QHostAddress::LocalHost : QHostAddress::AnyIPv4),
                        *options.searchPort,
                        *options.searchPort == 0 ? QAbstractSocket::DontShareAddress
                                                 : QAbstractSocket::ShareAddress | QAbstractSocket::ReuseAddressHint);
    }
    return {};
}

void Door::shut() {
    close();
    m_searches.close();
}

std::optional<std::uint16_t> Door::searchPort() const {
    return m_searches.state() == QAbstractSocket::BoundState ? std::optional(m_searches.localPort()) : std::nullopt;
}

// One at a time, so that a flood of them cannot keep the ticks waiting. The next one is signalled anew.
void Door::answerSearches() {
    const QNetworkDatagram question = m_searches.receiveDatagram();
    if (isSearchQuestion(question.data())) {
        FoundServer server = m_describe();
        server.address = isWildcard(serverAddress()) ? QHostAddress() : serverAddress();
        server.port = serverPort();
        server.id = m_id;
        m_searches.writeDatagram(encodeAnswer(server), question.senderAddress(),
                                 static_cast<quint16>(question.senderPort()));
    }
}

bool isWildcard(const QHostAddress& address) {
    return address == QHostAddress::Any || address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6;
}

} // namespace gridfire::net
