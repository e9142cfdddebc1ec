#pragma once

#include "gamecore/net/wire/Frames.h"
#include "gamecore/net/wire/Messages.h"

#include <QTcpSocket>

namespace gridfire::net {

/// One attempt to connect to a server, and the messages that go both ways if it succeeds.
class ServerLine {
public:
    /// These are called from the event loop, never from within a call, and never after hangUp.
    struct Handlers {
        std::function<void()> connected;
        std::function<void()> readable;
        std::function<void()> broken;
    };

    /// The handlers run as slots of `owner`, which outlives the line.
    ServerLine(QObject& owner, const QString& address, std::uint16_t port, const Handlers& handlers);

    bool isConnected() const { return m_socket->state() == QAbstractSocket::ConnectedState; }
    bool wasRefused() const { return m_socket->error() == QAbstractSocket::ConnectionRefusedError; }
    QHostAddress peerAddress() const { return m_socket->peerAddress(); }

    /// Does nothing unless the line is connected.
    void write(ClientMessage message);
    /// Takes in the bytes that have arrived, and returns whether there were any.
    bool receive();
    /// Returns nothing until a whole message is there, and once the server has sent rubbish.
    std::optional<ServerMessage> next();
    bool hasReadRubbish() const { return m_hasReadRubbish || m_reader.hasFailed(); }

    void sayGoodbye();
    void hangUp();

private:
    QTcpSocket* m_socket;
    FrameReader m_reader{FrameReader::From::Server};
    bool m_hasReadRubbish = false;
    /// Signals that are already queued check this.
    std::shared_ptr<bool> m_isOpen = std::make_shared<bool>(true);
};

} // namespace gridfire::net
