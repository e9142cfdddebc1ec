#include "gamecore/net/server/MatchHost.h"

#include "gamecore/net/server/Commands.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire::net {

MatchHost::MatchHost(const Game& game, ServerOptions options, std::vector<Packet> levels, std::string hostToken,
                     const Report& report)
    : m_options(std::move(options)), m_report(report),
      m_roster(m_options.saved ? Roster::resuming(game, m_options.setup)
                               : Roster(game, m_options.setup, m_options.seatPlan)),
      m_guests(m_roster, report), m_runner({&game, std::move(levels)}, m_options, m_roster, m_guests, report),
      m_reception(m_options, std::move(hostToken), m_roster, m_guests, m_runner, report),
      m_alarm(m_options.clock->makeAlarm([this] { settle(); })) {}

MatchHost::~MatchHost() {
    // All links close at once, so that the clients which do not read are waited for together.
    for (auto& [number, link] : m_reception.links()) {
        link.close(Reason::HostGone);
    }
}

Port::Handlers MatchHost::portHandlers() {
    return {
        .arrived =
            [this](const std::shared_ptr<Conduit>& conduit) { post(*this, [this, conduit] { accept(conduit); }); },
        .refused =
            [this](const Endpoint& who, Reason reason) {
                m_report([who, reason](Server& server) { Q_EMIT server.turnedAway(who.address().toString(), reason); });
            },
        .reachChanged = [this](const Reach& reach) { m_report([reach](Server& server) { server.noteReach(reach); }); }};
}

Result<Reach> MatchHost::open(const Invitation::Secret& secret) {
    Result<Reach> reach = m_port.open({m_options.address, m_options.port, m_options.password, secret, m_options.reach});
    if (!reach) {
        return reach;
    }
    if (m_options.searchPort) {
        m_searches.emplace(m_options.address, *m_options.searchPort, [this] { return describeSelf(); });
    }
    settle();
    return reach;
}

void MatchHost::accept(std::shared_ptr<Conduit> conduit) {
    if (m_ending) {
        conduit->close();
        return;
    }
    m_reception.accept(std::move(conduit), [this](int number) { post(*this, [this, number] { takeNews(number); }); });
    settle();
}

void MatchHost::takeNews(int linkNumber) {
    const auto found = m_reception.links().find(linkNumber);
    if (found == m_reception.links().end()) {
        return;
    }
    Link& link = found->second;
    const Connection::News news = link.connection->takeNews();
    link.isSilent = news.isSilent;
    link.milliseconds = news.milliseconds;
    for (const ClientMessage& message : news.messages) {
        if (link.isClosing) {
            break;
        }
        if (link.computer == ComputerId::None) {
            m_reception.receive(link, message);
        } else if (const Granted<> done = obey(message, link, m_roster, m_guests, m_runner, m_reception); !done) {
            link.send(packetOf(Refusal{done.error()}));
        }
    }
    if (news.fault || news.isOver) {
        m_reception.drop(link, news.fault.value_or(Reason::ConnectionLost));
    }
    if (news.isOver) {
        m_reception.links().erase(found);
    }
    settle();
}

Granted<> MatchHost::changeRoster(const std::function<Granted<>(Roster&)>& change) {
    const Granted<> changed =
        m_runner.hostedMatch() == nullptr ? change(m_roster) : std::unexpected(Reason::NotAllowed);
    settle();
    return changed;
}

void MatchHost::settle() {
    if (!m_ending) {
        m_reception.meetDeadlines();
        m_runner.meetDeadlines();
        if (HostedMatch* hosted = m_runner.hostedMatch()) {
            hosted->setSilent(m_guests.silentSeats());
        }
        m_runner.publishLobby();
        m_reception.publishApplicants();
        m_ending = m_runner.run();
        m_lines.publish(m_guests, m_runner.hostedMatch() != nullptr, m_options.lineClock->now());
    }
    if (!m_ending) {
        const std::optional<Time> deadline = earliest({m_runner.nextDeadline(), m_reception.nextDeadline()});
        deadline ? m_alarm->setFor(*deadline) : m_alarm->cancel();
        return;
    }
    m_alarm->cancel();
    m_searches.reset();
    m_guests.clear();
    for (auto& [number, link] : m_reception.links()) {
        link.close(*m_ending);
    }
    if (m_reception.links().empty()) {
        m_report([reason = *m_ending](Server& server) { Q_EMIT server.finished(reason); });
    }
}

FoundServer MatchHost::describeSelf() {
    const auto isThere = [](const Player& player) { return player.bot || player.computer != ComputerId::None; };
    return {.port = m_port.number(),
            .title = m_options.title,
            .game = m_runner.game().info().id,
            .level = translate(titleOf(m_runner.terms(), m_options.setup.levels.front())).toStdString(),
            .players = static_cast<int>(std::ranges::count_if(m_roster.players(), isThere)),
            .capacity = m_roster.capacity(),
            .needsPassword = !m_options.password.empty(),
            .isPlaying = m_runner.hostedMatch() != nullptr};
}

} // namespace gridfire::net
