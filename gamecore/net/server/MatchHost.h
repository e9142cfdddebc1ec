#pragma once

#include "gamecore/net/server/Reception.h"
#include "gamecore/net/server/SearchResponder.h"

#include <QTcpServer>

namespace gridfire::net {

/// Lives on a Server's simulating thread, where everything is decided. It passes what comes in to its parts, and wakes
/// them when something is due.
class MatchHost final : private QTcpServer {
public:
    /// `options.setup` is that of the saved match, if there is one. `levels` are its LevelFiles.
    MatchHost(const Game& game, ServerOptions options, std::vector<Packet> levels, std::string hostToken,
              const Report& report);
    ~MatchHost() override;

    /// Fails only if the TCP port cannot be had.
    Result<> open();
    using QTcpServer::serverPort;
    std::optional<std::uint16_t> searchPort() const { return m_searches ? m_searches->port() : std::nullopt; }
    MatchRunner& runner() { return m_runner; }

private:
    void incomingConnection(qintptr descriptor) override;
    void takeNews(int linkNumber);
    /// After anything has happened, this does what is due, publishes what has changed, and sets the alarm.
    void settle();
    FoundServer describeSelf();

    ServerOptions m_options;
    Report m_report;
    Roster m_roster;
    GuestList m_guests;
    MatchRunner m_runner;
    Reception m_reception;
    std::optional<SearchResponder> m_searches;
    std::unique_ptr<Alarm> m_alarm;
    std::optional<Reason> m_ending;
};

} // namespace gridfire::net
