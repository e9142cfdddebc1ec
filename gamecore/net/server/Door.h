#pragma once

#include "gamecore/net/Search.h"
#include "gamecore/net/Server.h"

#include <QTcpServer>
#include <QUdpSocket>

namespace gridfire::net {

/// Where a server is found: it takes connections, and answers searches.
class Door final : private QTcpServer {
public:
    /// `describe` leaves out the address, the port and the id.
    Door(std::function<void(qintptr descriptor)> enter, std::function<FoundServer()> describe);

    /// Only the lack of the TCP port is a failure.
    Result<> open(const ServerOptions& options);
    void shut();

    using QTcpServer::serverPort;
    std::optional<std::uint16_t> searchPort() const;

private:
    void incomingConnection(qintptr descriptor) override { m_enter(descriptor); }
    void answerSearches();

    std::function<void(qintptr)> m_enter;
    std::function<FoundServer()> m_describe;
    QUdpSocket m_searches;
    std::int64_t m_id;
};

/// Whether it stands for all of this computer's addresses.
bool isWildcard(const QHostAddress& address);

} // namespace gridfire::net
