#pragma once

#include "gamecore/net/wire/Frames.h"
#include "gamecore/net/wire/Messages.h"
#include "tests/net/support/ManualClock.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace gridfire::test {

/// A client that sends whatever a test likes, to a port on loopback, and answers no Ping.
class RawClient {
public:
    explicit RawClient(std::uint16_t port, const QHostAddress& from = {}) {
        socket.setProxy(QNetworkProxy::NoProxy);
        if (!from.isNull()) {
            socket.bind(from);
        }
        socket.connectToHost(QHostAddress::LocalHost, port);
        socket.waitForConnected();
    }

    RawClient& write(const std::string& bytes) {
        socket.write(QByteArray::fromStdString(bytes));
        socket.flush();
        return *this;
    }
    RawClient& send(const net::ClientMessage& message, int times = 1) {
        std::string bytes;
        for (; times > 0; --times) {
            net::writeFrame(bytes, encode(message));
        }
        return write(bytes);
    }

    /// Passes over all others.
    template <typename Message>
    Message await() {
        std::optional<net::ServerMessage> message;
        waitUntil([&] {
            m_reader.add(socket.readAll().toStdString());
            while (const std::optional<std::string> bytes = m_reader.next()) {
                message = net::decodeFromServer(*bytes);
                if (std::holds_alternative<Message>(message.value())) {
                    return true;
                }
            }
            return false;
        });
        return std::get<Message>(*message);
    }
    net::Reason awaitBye() { return await<net::Bye>().reason; }

    QTcpSocket socket;

private:
    net::FrameReader m_reader{net::FrameReader::From::Server};
};

} // namespace gridfire::test
