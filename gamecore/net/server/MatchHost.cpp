#include "gamecore/net/server/MatchHost.h"

#include "gamecore/store/text/Translate.h"

#include <QTcpSocket>

namespace gridfire::net {
namespace {

constexpr std::chrono::seconds pingGap{1};
/// Beyond the levels.
constexpr std::size_t maxBacklogBytes = 1 << 20;
/// Those that are closing count too, since each has a thread.
constexpr int maxLinks = 2 * (maxSeats + maxSpectators + maxPending + maxApplicants);

} // namespace

MatchHost::MatchHost(const Game& game, ServerOptions options, std::vector<Packet> levels, std::string hostToken,
                     LoopThread& thread, Report report)
    : m_game(game), m_options(std::move(options)), m_levels(std::move(levels)), m_hostToken(std::move(hostToken)),
      m_thread(thread), m_report(std::move(report)),
      m_listener([this](qintptr descriptor) { accept(descriptor); }, [this] { return describeSelf(); }),
      m_alarm(m_options.clock->makeAlarm([this] { settle(); })),
      m_roster(m_options.saved ? Roster::resuming(game, m_options.setup) : Roster(game, m_options.setup)) {}

MatchHost::~MatchHost() {
    // All at once, so that those who do not read are waited for together.
    for (auto& [number, link] : m_links) {
        close(link, Reason::HostGone);
        link.connection->hurry();
    }
}

Result<> MatchHost::open() {
    Result<> opened = m_listener.open(m_options);
    if (opened) {
        m_startAt = m_options.needsHost() ? std::nullopt : std::optional(now() + *m_options.lobbyTime);
        settle();
    }
    return opened;
}

void MatchHost::accept(qintptr descriptor) {
    if (std::ssize(m_links) >= maxLinks) {
        QTcpSocket().setSocketDescriptor(descriptor); // and so closed
        return;
    }
    auto pending = m_links | std::views::values | std::views::filter([](const Link& link) {
                       return link.computer == ComputerId::None && !link.isApplicant && !link.isClosing;
                   });
    if (std::ranges::distance(pending) >= maxPending) {
        drop(pending.front(), Reason::TimedOut);
    }
    std::size_t maxBacklog = maxBacklogBytes;
    for (const Packet& level : m_levels) {
        maxBacklog += level->size();
    }
    const int number = ++m_lastLink;
    const auto tell = [this, number, isAlive = std::weak_ptr(m_life), &thread = m_thread] {
        thread.post([this, number, isAlive] {
            if (!isAlive.expired()) {
                takeNews(number);
            }
        });
    };
    m_links[number] = {.connection = std::make_unique<Connection>(descriptor, *m_options.clock, maxBacklog, tell),
                       .answerBy = now() + handshakeTime};
    settle();
}

void MatchHost::takeNews(int linkNumber) {
    const auto found = m_links.find(linkNumber);
    if (found == m_links.end()) {
        return;
    }
    Link& link = found->second;
    const Connection::News news = link.connection->takeNews();

    for (const ClientMessage& message : news.messages) {
        if (!link.isClosing) {
            receive(link, message);
        }
    }
    if (news.fault || news.isOver) {
        drop(link, news.fault.value_or(Reason::ConnectionLost));
    }
    if (news.isOver) {
        m_links.erase(found);
    }
    settle();
}

// A Ping goes only with other messages, so that nothing wakes an idle client.
void MatchHost::send(Link& link, const Packet& packet) {
    if (!link.answerBy && now() >= link.nextPing) {
        link.connection->send(packetOf(Ping()));
        link.answerBy = now() + m_options.patience;
        link.nextPing = now() + pingGap;
    }
    link.connection->send(packet);
}

void MatchHost::broadcast(ServerMessage message) {
    const Packet packet = packetOf(std::move(message));
    for (const auto& [id, computer] : m_computers) {
        if (computer.link != nullptr) {
            send(*computer.link, packet);
        }
    }
}

void MatchHost::close(Link& link, Reason reason) {
    if (!std::exchange(link.isClosing, true)) {
        link.connection->close(reason);
        link.computer = ComputerId::None;
        link.hello.reset();
        link.isApplicant = false;
        link.answerBy.reset();
    }
}

void MatchHost::settle() {
    if (!m_ending) {
        meetDeadlines();
        publishLobby();
        publishApplicants();
        if (!m_table) {
            runLobby();
        }
        if (m_table) {
            runMatch();
        }
        m_waiting.update();
    }
    if (m_ending && m_links.empty()) {
        m_report([reason = *m_ending](Server& server) { Q_EMIT server.finished(reason); });
    }
    if (const std::optional<Time> deadline = nextDeadline(); deadline && !m_ending) {
        m_alarm->setFor(*deadline);
    } else {
        m_alarm->cancel();
    }
}

void MatchHost::meetDeadlines() {
    const Time time = now();
    for (auto& [number, link] : m_links) {
        if (link.hello && !link.isApplicant) {
            judge(link);
        }
        if (link.answerBy && *link.answerBy <= time) {
            const Reason beforeGreeting = link.isApplicant ? Reason::Unanswered : Reason::TimedOut;
            drop(link, link.computer == ComputerId::None ? beforeGreeting : Reason::Stalled);
        }
    }
    for (auto next = m_computers.begin(); next != m_computers.end();) {
        const ComputerId id = (next++)->first;
        if (endOfWait(id).value_or(Time::max()) <= time) {
            dismiss(id, Notice::Kind::Left);
        }
    }
    m_waiting.update();
    if (m_waiting.endOfWaitForLatecomers().value_or(Time::max()) <= time) {
        m_table->leave(m_roster.seatsOf(Presence::Awaited));
        m_roster.giveUpAwaited();
    }
    if (m_waiting.timeToGiveUp().value_or(Time::max()) <= time) {
        m_table->resign(m_roster.absentSeats());
    }
}

std::optional<Time> MatchHost::nextDeadline() const {
    std::optional<Time> first;
    const auto consider = [&](std::optional<Time> time) { first = time && (!first || time < first) ? time : first; };
    consider(m_startAt);
    consider(m_tickAt);
    consider(m_nextRoundAt);
    consider(m_waiting.endOfWaitForLatecomers());
    consider(m_waiting.timeToGiveUp());
    consider(m_waiting.timeOfAbandonment());
    for (const auto& [number, link] : m_links) {
        consider(link.answerBy);
        if (link.hello && !link.isApplicant) {
            consider(m_admission.turnOf(link.connection->address(), *link.hello));
        }
    }
    for (const auto& [id, computer] : m_computers) {
        consider(endOfWait(id));
    }
    return first;
}

void MatchHost::publishLobby() {
    Lobby lobby{.title = m_options.title,
                .isPlaying = m_table.has_value(),
                .isPaused = m_table && m_table->isPaused(),
                .isHalted = m_waiting.isHalted(),
                .isResuming = m_roster.isResuming(),
                .hasTeams = m_roster.hasTeams(),
                .canStart = m_roster.canStart(),
                .capacity = m_roster.capacity(),
                .winsNeeded = m_options.setup.fixedRounds(m_game.info()).value_or(m_options.setup.winsNeeded),
                .switchedOff = m_options.setup.switchedOff,
                .mode = m_options.setup.mode,
                .host = m_host,
                .players = m_roster.players()};
    for (const auto& [id, computer] : m_computers) {
        if (computer.link != nullptr && m_roster.seatsAt(id).empty()) {
            lobby.spectators.push_back({id, computer.spectatorName});
        }
    }
    const bool hasChanged = lobby != m_published;
    if (hasChanged) {
        m_published = lobby;
        m_report([lobby](Server& server) { Q_EMIT server.lobbyChanged(lobby); });
    }
    LobbyState state{std::move(lobby)};
    if (m_startAt) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(*m_startAt - now()).count();
        state.millisecondsToStart =
            static_cast<int>(std::clamp<std::int64_t>(left, 0, std::numeric_limits<int>::max()));
    }
    Packet packet;
    for (const auto& [id, computer] : m_computers) {
        if (computer.link != nullptr && (!std::exchange(computer.link->knowsLobby, true) || hasChanged)) {
            packet = packet ? packet : packetOf(state);
            send(*computer.link, packet);
        }
    }
}

void MatchHost::publishApplicants() {
    Link* host = m_host == ComputerId::None ? nullptr : m_computers.at(m_host).link;
    if (host == nullptr) {
        return;
    }
    std::vector<Applicant> waiting;
    for (const auto& [number, link] : m_links) {
        if (link.isApplicant) {
            const QHostAddress address = link.connection->address();
            waiting.push_back({.id = ApplicantId{number},
                               .names = namesIn(*link.hello),
                               .address = address.toString().toStdString(),
                               .wasKicked = m_admission.wasKicked(address)});
        }
    }
    if (std::exchange(host->knownApplicants, waiting) != waiting) {
        send(*host, packetOf(Applicants{std::move(waiting)}));
    }
}

void MatchHost::finish(Reason reason) {
    m_ending = reason;
    m_listener.shut();
    m_computers.clear();
    for (auto& [number, link] : m_links) {
        close(link, reason);
    }
}

FoundServer MatchHost::describeSelf() const {
    const auto isThere = [](const Player& player) { return player.bot || player.computer != ComputerId::None; };
    return {.title = m_options.title,
            .game = m_game.info().id,
            .level =
                translate(titleOf(m_options.setup.mode, m_options.setup.levels.front(), m_game.info())).toStdString(),
            .players = static_cast<int>(std::ranges::count_if(m_roster.players(), isThere)),
            .capacity = m_roster.capacity(),
            .needsPassword = !m_options.password.empty(),
            .isPlaying = m_table.has_value()};
}

} // namespace gridfire::net
