#pragma once

#include "gamecore/net/client/ServerLine.h"
#include "gamecore/net/wire/Frames.h"
#include "tests/net/support/ManualClock.h"

namespace gridfire::test {

/// A client that shakes hands with a port on loopback, and then sends whatever a test likes.
class RawClient {
public:
    explicit RawClient(std::uint16_t port, const QHostAddress& from = QHostAddress::LocalHost,
                       const std::string& password = {})
        : line(m_owner, m_clock, {.place = net::HostAndPort{"127.0.0.1", port}, .password = password}, [] {}, from) {
        waitUntil([this] { return line.status().server || line.status().failure; });
    }

    RawClient& write(const std::string& bytes) {
        line.writeBytes(bytes);
        return *this;
    }
    RawClient& send(const net::ClientMessage& message, int times = 1) {
        std::string bytes;
        for (; times > 0; --times) {
            net::writeFrame(bytes, encode(message));
        }
        return write(bytes);
    }

    /// Passes over all others, and keeps them in `heard`.
    template <typename Message>
    Message await() {
        waitUntil([&] {
            while (std::optional<net::ServerMessage> message = line.next()) {
                if (std::holds_alternative<Message>(heard.emplace_back(std::move(*message)))) {
                    return true;
                }
            }
            return false;
        });
        return std::get<Message>(heard.back());
    }
    net::Reason awaitBye() { return await<net::Bye>().reason; }

private:
    QObject m_owner;
    ManualClock m_clock;

public:
    std::vector<net::ServerMessage> heard;
    net::ServerLine line;
};

} // namespace gridfire::test
