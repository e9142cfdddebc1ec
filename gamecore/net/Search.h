#pragma once

#include "gamecore/net/Limits.h"
#include "gamecore/net/crypto/SealedBox.h"

#include <QHostAddress>
#include <QUdpSocket>

#include <vector>

namespace gridfire::net {

/// What a server says of itself. The texts are clean, as in Lobby.h.
struct FoundServer {
    QHostAddress address;
    std::uint16_t port = 0;
    std::string title;
    /// The game's id, which this program may not know.
    std::string game;
    /// The name of the first level.
    std::string level;
    int players = 0;
    int capacity = 0;
    bool needsPassword = false;
    /// Only spectators can still join.
    bool isPlaying = false;
    /// Otherwise it cannot be joined, and only its address is known.
    bool isSameVersion = true;
    /// Tells one server that answers by several ways from two.
    std::int64_t id = 0;

    bool operator==(const FoundServer&) const = default;
};

/// Finds servers on the local network. It sends nothing but in `ask`, and has no timer: answers take milliseconds, so
/// a screen may say after a second that there are none.
class Search final : public QObject {
    Q_OBJECT

public:
    static constexpr int maxFound = 100;

    /// The broadcast address of each IPv4 interface that is up, and loopback. Only looks them up.
    static std::vector<QHostAddress> localNetworks();

    explicit Search(QObject* parent = nullptr);

    /// Forgets what was found, and sends one datagram to each target: localNetworks() for a user, loopback in tests.
    /// Returns whether any could be sent.
    bool ask(const std::vector<QHostAddress>& targets, std::uint16_t port = usualSearchPort);

    /// Each server is listed once, in the order of the answers.
    const std::vector<FoundServer>& servers() const { return m_servers; }

Q_SIGNALS:
    void found(const gridfire::net::FoundServer& server);

private:
    void readAnswers();

    QUdpSocket m_socket;
    SealedBox m_box;
    std::vector<FoundServer> m_servers;
};

} // namespace gridfire::net
