#include "gamecore/net/client/ServerLine.h"

#include "gamecore/net/wire/SocketOptions.h"

#include <QNetworkProxy>

namespace gridfire::net {

ServerLine::ServerLine(QObject& owner, const QString& address, std::uint16_t port, const Handlers& handlers)
    : m_socket(new QTcpSocket(&owner)) {
    constexpr int readBufferBytes = 64 << 10;
    m_socket->setProxy(QNetworkProxy::NoProxy);
    m_socket->setReadBufferSize(readBufferBytes);
    // The calls are queued, so that a slot of the client may run an event loop of its own.
    const auto on = [&](auto signal, const std::function<void()>& handler) {
        const auto handleIfOpen = [isOpen = m_isOpen, handler] {
            if (*isOpen) {
                handler();
            }
        };
        QObject::connect(m_socket, signal, &owner, handleIfOpen, Qt::QueuedConnection);
    };
    on(&QTcpSocket::connected, [socket = m_socket] { tuneForPlay(*socket); });
    on(&QTcpSocket::connected, handlers.connected);
    on(&QTcpSocket::readyRead, handlers.readable);
    on(&QTcpSocket::errorOccurred, handlers.broken);
    m_socket->connectToHost(address, port);
}

void ServerLine::write(ClientMessage message) {
    if (isConnected()) {
        std::string bytes;
        writeFrame(bytes, encode(std::move(message)));
        m_socket->write(bytes.data(), std::ssize(bytes));
        m_socket->flush();
    }
}

bool ServerLine::receive() {
    const bool hasBytes = m_socket->bytesAvailable() > 0;
    if (hasBytes) {
        m_reader.add(m_socket->readAll().toStdString());
    }
    return hasBytes;
}

std::optional<ServerMessage> ServerLine::next() {
    const std::optional<std::string> bytes = m_hasReadRubbish ? std::nullopt : m_reader.next();
    std::optional<ServerMessage> message = bytes ? decodeFromServer(*bytes) : std::nullopt;
    m_hasReadRubbish = m_hasReadRubbish || (bytes && !message);
    return message;
}

void ServerLine::sayGoodbye() {
    if (isConnected()) {
        write(Leave());
        // Bytes that are left unread would turn the close into a reset, which could overtake the goodbye.
        m_socket->readAll();
        m_socket->waitForReadyRead(0);
    }
}

void ServerLine::hangUp() {
    *m_isOpen = false;
    m_socket->abort();
    m_socket->deleteLater();
}

} // namespace gridfire::net
