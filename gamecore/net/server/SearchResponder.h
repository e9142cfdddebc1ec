#pragma once

#include "gamecore/net/Addresses.h"
#include "gamecore/net/Search.h"

#include <QUdpSocket>

#include <list>

namespace gridfire::net {

/// Whether a server that listens on `listening` tells `asker` of itself. It does so only within the networks that it
/// is directly on and listens on.
bool mayAnswer(const QHostAddress& listening, const QHostAddress& asker, const std::vector<LocalNetwork>& networks);

/// Answers searches for one server.
class SearchResponder {
public:
    /// `listening` is the server's address, and `describe` leaves out the address and the id. Port 0 takes any that is
    /// free. Any other is shared with this computer's other servers.
    SearchResponder(const QHostAddress& listening, std::uint16_t port, std::function<FoundServer()> describe);

    /// Returns nothing if the port could not be had.
    std::optional<std::uint16_t> port() const;

private:
    bool bind(const QHostAddress& address, std::uint16_t port, QAbstractSocket::BindMode mode);
    void answer(QUdpSocket& socket);

    QHostAddress m_listening;
    std::function<FoundServer()> m_describe;
    std::int64_t m_id;
    /// The first sends the answers. The others hear broadcasts.
    std::list<QUdpSocket> m_sockets;
};

} // namespace gridfire::net
