#pragma once

#include "gamecore/net/server/LineWatch.h"
#include "gamecore/net/server/Port.h"
#include "gamecore/net/server/Reception.h"
#include "gamecore/net/server/SearchResponder.h"

namespace gridfire::net {

/// Lives on a Server's simulating thread, where everything is decided. It passes what comes in to its parts, and wakes
/// them when something is due.
class MatchHost final : private QObject {
public:
    /// `options.setup` is that of the saved match, if there is one. `levels` are its LevelFiles.
    MatchHost(const Game& game, ServerOptions options, std::vector<Packet> levels, std::string hostToken,
              const Report& report);
    ~MatchHost() override;

    /// Fails only if the port cannot be had.
    Result<Reach> open(const Invitation::Secret& secret);
    Port& port() { return m_port; }
    std::optional<std::uint16_t> searchPort() const { return m_searches ? m_searches->port() : std::nullopt; }
    MatchRunner& runner() { return m_runner; }
    GuestList& guests() { return m_guests; }
    Reception& reception() { return m_reception; }
    /// For the server's owner. It refuses during a match.
    Granted<> changeRoster(const std::function<Granted<>(Roster&)>& change);

    /// After anything has happened, this does what is due, publishes what has changed, and sets the alarm.
    void settle();

private:
    Port::Handlers portHandlers();
    void accept(std::shared_ptr<Conduit> conduit);
    void takeNews(int linkNumber);
    FoundServer describeSelf();

    ServerOptions m_options;
    Report m_report;
    /// It outlives the links, whose last datagrams it sends.
    Port m_port{*m_options.lineClock, portHandlers()};
    Roster m_roster;
    GuestList m_guests;
    MatchRunner m_runner;
    Reception m_reception;
    LineWatch m_lines;
    std::optional<SearchResponder> m_searches;
    std::unique_ptr<Alarm> m_alarm;
    std::optional<Reason> m_ending;
};

} // namespace gridfire::net
