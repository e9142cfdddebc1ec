#include "gamecore/net/server/MatchRunner.h"

#include <QRandomGenerator>

namespace gridfire::net {
namespace {

/// After a stall, the server catches up at most half a second of play. More would pass before anybody could see it.
constexpr Duration maxCatchUp = std::chrono::milliseconds(500);

} // namespace

MatchRunner::MatchRunner(const Game& game, ServerOptions& options, Roster& roster, GuestList& guests, Report report)
    : m_game(game), m_options(options), m_terms(options.setup.terms(game.info())), m_roster(roster), m_guests(guests),
      m_report(std::move(report)),
      m_startAt(options.needsHost() ? std::nullopt : std::optional(now() + *options.lobbyTime)) {}

std::optional<Match> MatchRunner::copyOfMatch() {
    return m_hosted ? std::optional(copyOf(m_hosted->match(), m_hosted->setup())) : std::nullopt;
}

std::optional<Replay> MatchRunner::replay() const {
    std::optional<Replay> replay = m_hosted ? m_hosted->replay() : m_lastReplay;
    return replay && !replay->rounds.empty() ? std::move(replay) : std::nullopt;
}

Granted<> MatchRunner::startMatch() {
    if (!m_roster.canStart()) {
        return std::unexpected(shortage());
    }
    MatchSetup setup = m_options.setup;
    m_roster.beginMatch(setup);
    // The levels were checked with all the roster's seats when the server opened.
    m_hosted.emplace(m_options.saved ? copyOf(*m_options.saved, std::move(setup))
                                     : Match::create(m_game, std::move(setup)).value());
    if (m_options.saved) {
        m_hosted->letGo(m_hosted->setup().people());
    }
    m_options.saved.reset();
    m_options.setup.setSeed(m_game.info(), QRandomGenerator::system()->generate64());
    m_startAt.reset();
    ++m_matchNumber;
    m_waiting.noteStartOfMatch();
    if (m_options.observer) {
        m_options.observer(m_hosted->match());
    }
    publishLobby();
    for (Link* link : m_guests.links()) {
        showMatchTo(*link);
    }
    m_report([round = m_hosted->status().round](Server& server) { Q_EMIT server.roundStarted(round); });
    return {};
}

void MatchRunner::startRound(HostedMatch::Onward onward) {
    m_nextRoundAt.reset();
    m_hosted->leaveRound(onward);
    publishMatch(true);
    m_report([round = m_hosted->status().round](Server& server) { Q_EMIT server.roundStarted(round); });
}

void MatchRunner::admit(ComputerId computer) {
    for (const Player& player : m_roster.players()) {
        if (player.computer == computer) {
            m_hosted->admit(player.seat, player.name);
        }
    }
    for (Link* link : m_guests.links()) {
        showMatchTo(*link);
    }
}

bool MatchRunner::mayRetry(ComputerId computer) const {
    return m_hosted && net::mayRetry(m_published, computer, m_hosted->status(), m_terms);
}

void MatchRunner::endMatch() {
    m_lastReplay = m_hosted->replay();
    m_hosted.reset();
    for (const Player& player : m_roster.players()) {
        if (player.presence == Presence::Away) {
            m_guests.remove(player.computer);
        }
    }
    m_roster.endMatch();
    m_tickAt.reset();
    m_nextRoundAt.reset();
}

void MatchRunner::meetDeadlines() {
    m_waiting.update();
    if (m_waiting.endOfWaitForLatecomers().value_or(Time::max()) <= now()) {
        m_hosted->leave(m_roster.seatsOf(Presence::Awaited));
        m_roster.giveUpAwaited();
    }
    if (m_waiting.timeToGiveUp().value_or(Time::max()) <= now()) {
        m_hosted->resign(m_roster.absentSeats());
    }
}

std::optional<Reason> MatchRunner::run() {
    std::optional<Reason> ending = m_hosted ? std::nullopt : runLobby();
    if (m_hosted) {
        ending = runMatch();
    }
    m_waiting.update();
    return ending;
}

std::optional<Time> MatchRunner::nextDeadline() const {
    return earliest({m_startAt, m_tickAt, m_nextRoundAt, m_waiting.endOfWaitForLatecomers(), m_waiting.timeToGiveUp(),
                     m_waiting.timeOfAbandonment()});
}

std::optional<Reason> MatchRunner::runLobby() {
    if (!m_startAt || (now() < *m_startAt && !m_roster.isFull())) {
        return std::nullopt;
    }
    for (int bot = 0; bot < m_options.lateBots; ++bot) {
        if (!m_roster.addBot(m_options.lateBotSkill, {})) {
            break;
        }
    }
    return startMatch() ? std::nullopt : std::optional(shortage());
}

std::optional<Reason> MatchRunner::runMatch() {
    const MatchStatus& status = m_hosted->status();
    const Time time = now();
    if (m_nextRoundAt && *m_nextRoundAt <= time) {
        startRound();
    }
    m_hosted->setStandIns(m_waiting.doBotsStandIn() ? m_roster.absentSeats() : SeatSet());
    const bool runs = !m_waiting.isHalted();
    if (runs && m_hosted->hasDecision()) {
        tick();
    }
    // Each tick's time follows from the last one's, not from when that was done, so that delays do not add up.
    for (m_tickAt = std::max(m_tickAt.value_or(time + tickTime), time - maxCatchUp);
         runs && m_hosted->needsTicks() && *m_tickAt <= time; *m_tickAt += tickTime) {
        tick();
    }
    if (!runs || !m_hosted->needsTicks()) {
        m_tickAt.reset();
    }
    if (m_options.needsHost()) {
        return std::nullopt;
    }
    if (status.phase == MatchStatus::Phase::MatchOver) {
        return Reason::MatchOver;
    }
    if (m_waiting.timeOfAbandonment().value_or(Time::max()) <= time) {
        return Reason::Abandoned;
    }
    if (status.phase == MatchStatus::Phase::RoundOver && !m_nextRoundAt) {
        m_nextRoundAt = time + resultTime;
    }
    return std::nullopt;
}

void MatchRunner::tick() {
    publishMatch(m_hosted->tick());
    if (const MatchStatus& status = m_hosted->status(); status.isRoundOver()) {
        m_report([lobby = m_published, status](Server& server) { Q_EMIT server.roundEnded(lobby, status); });
    }
}

void MatchRunner::publishLobby() {
    Lobby lobby{.title = m_options.title,
                .isPlaying = m_hosted.has_value(),
                .isPaused = m_hosted && m_hosted->isPaused(),
                .isHalted = m_waiting.isHalted(),
                .isResuming = m_roster.isResuming(),
                .hasTeams = m_roster.hasTeams(),
                .canStart = m_roster.canStart(),
                .capacity = m_roster.capacity(),
                .rules = m_options.setup.rules,
                .host = m_guests.host(),
                .players = m_roster.players()};
    for (const auto& [id, guest] : m_guests.all()) {
        if (guest.link != nullptr && m_roster.seatsAt(id).empty()) {
            lobby.spectators.push_back({id, guest.spectatorName});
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
        state.millisecondsToStart = static_cast<int>(std::clamp<std::int64_t>(left, 0, maxInt));
    }
    Packet packet;
    for (Link* link : m_guests.links()) {
        if (!std::exchange(link->knowsLobby, true) || hasChanged) {
            packet = packet ? packet : packetOf(state);
            link->send(packet);
        }
    }
}

void MatchRunner::showMatchTo(Link& link) {
    const Match& match = m_hosted->match();
    MatchBegins begins{m_matchNumber, match.setup()};
    begins.setup.seed = m_terms.sharesSeed ? begins.setup.seed : 0;
    for (const Player& player : m_roster.players()) {
        if (player.computer == link.computer) {
            begins.controls[player.seat] = player.controls;
        }
    }
    link.send(packetOf(std::move(begins)));
    link.scenes.emplace(m_guests[link.computer].skipsStillScenes);
    const Scene scene = match.simulation().scene({m_roster.seatsAt(link.computer)});
    link.sendScene(*m_hosted, m_roster.seatsAt(link.computer), &scene);
}

void MatchRunner::publishMatch(bool hasNewScene) {
    const Match& match = m_hosted->match();
    if (hasNewScene && m_options.observer) {
        m_options.observer(match);
    }
    std::map<std::uint32_t, Scene> scenesByViewer;
    for (Link* link : m_guests.links()) {
        const Viewer viewer{m_game.info().hasSecrets ? m_roster.seatsAt(link->computer) : SeatSet()};
        const auto [entry, isNew] = scenesByViewer.try_emplace(viewer.seats.bits());
        if (hasNewScene && isNew) {
            entry->second = match.simulation().scene(viewer);
        }
        link->sendScene(*m_hosted, m_roster.seatsAt(link->computer), hasNewScene ? &entry->second : nullptr);
    }
}

} // namespace gridfire::net
