#include "gamecore/net/server/Listener.h"

#include <QNetworkProxy>

namespace gridfire::net {

Listener::Listener(std::function<void(qintptr)> enter, std::function<FoundServer()> describe)
    : m_enter(std::move(enter)), m_describe(std::move(describe)) {
    setProxy(QNetworkProxy::NoProxy);
}

Result<> Listener::open(const ServerOptions& options) {
    if (!listen(options.address, options.port)) {
        return failure((serverError() == QAbstractSocket::AddressInUseError
                            ? phrase("Net", "port %1 is in use already")
                            : phrase("Net", "port %1 cannot be opened: %2"))
                           .arg(options.port)
                           .arg(errorString()));
    }
    if (options.searchPort) {
        m_searches.emplace(options.address, *options.searchPort, [this] {
            FoundServer server = m_describe();
            server.port = serverPort();
            return server;
        });
    }
    return {};
}

void Listener::shut() {
    close();
    m_searches.reset();
}

std::optional<std::uint16_t> Listener::searchPort() const {
    return m_searches ? m_searches->port() : std::nullopt;
}

} // namespace gridfire::net
