#pragma once

#include "gamecore/net/Server.h"
#include "gamecore/net/server/SearchResponder.h"

#include <QTcpServer>

namespace gridfire::net {

/// Where a server is found: it takes connections, and answers searches.
class Listener final : private QTcpServer {
public:
    /// `describe` leaves out the address, the port and the id.
    Listener(std::function<void(qintptr descriptor)> enter, std::function<FoundServer()> describe);

    /// Only the lack of the TCP port is a failure.
    Result<> open(const ServerOptions& options);
    void shut();

    using QTcpServer::serverPort;
    std::optional<std::uint16_t> searchPort() const;

private:
    void incomingConnection(qintptr descriptor) override { m_enter(descriptor); }

    std::function<void(qintptr)> m_enter;
    std::function<FoundServer()> m_describe;
    std::optional<SearchResponder> m_searches;
};

} // namespace gridfire::net
