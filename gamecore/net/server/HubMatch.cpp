#include "gamecore/net/server/MatchHost.h"

#include <QRandomGenerator>

namespace gridfire::net {
namespace {

/// A server that was held up makes good so much. More would be played before anybody could see it.
constexpr Duration maxCatchUp = std::chrono::milliseconds(500);

} // namespace

std::optional<Match> MatchHost::copyOfMatch() {
    return m_table ? std::optional(copyOf(m_table->match(), m_table->match().setup())) : std::nullopt;
}

std::optional<Replay> MatchHost::replay() const {
    std::optional<Replay> replay = m_table ? m_table->replay() : m_lastReplay;
    return replay && !replay->rounds.empty() ? std::move(replay) : std::nullopt;
}

Granted<> MatchHost::startMatch() {
    if (!m_roster.canStart()) {
        return std::unexpected(Reason::TooFewTeams);
    }
    MatchSetup setup = m_options.setup;
    m_roster.beginMatch(setup);
    // The levels were checked with all the roster's seats when the server opened.
    m_table.emplace(m_options.saved ? copyOf(*m_options.saved, std::move(setup))
                                    : Match::create(m_game, std::move(setup)).value());
    if (m_options.saved) {
        m_table->letGo(m_table->setup().people());
    }
    m_options.saved.reset();
    m_options.setup.dealFrom(QRandomGenerator::system()->generate64());
    m_startAt.reset();
    ++m_matchNumber;
    m_waiting.noteStartOfMatch();
    if (m_options.observer) {
        m_options.observer(m_table->match());
    }
    publishLobby();
    for (const auto& [id, computer] : m_computers) {
        if (computer.link != nullptr) {
            showMatchTo(*computer.link);
        }
    }
    m_report([round = m_table->match().status().round](Server& server) { Q_EMIT server.roundStarted(round); });
    return {};
}

void MatchHost::endMatch() {
    m_lastReplay = m_table->replay();
    m_table.reset();
    for (const Player& player : m_roster.players()) {
        if (player.presence == Presence::Away) {
            m_computers.erase(player.computer);
            m_host = m_host == player.computer ? ComputerId::None : m_host;
        }
    }
    m_roster.endMatch();
    m_tickAt.reset();
    m_nextRoundAt.reset();
}

void MatchHost::startRound() {
    m_nextRoundAt.reset();
    m_table->nextRound();
    publishMatch(true);
    m_report([round = m_table->match().status().round](Server& server) { Q_EMIT server.roundStarted(round); });
}

void MatchHost::runLobby() {
    if (!m_startAt || (now() < *m_startAt && !m_roster.isFull())) {
        return;
    }
    for (int bot = 0; bot < m_options.lateBots; ++bot) {
        if (!m_roster.addBot(m_options.lateBotSkill, {})) {
            break;
        }
    }
    if (!startMatch()) {
        finish(Reason::TooFewTeams);
    }
}

void MatchHost::runMatch() {
    const MatchStatus& status = m_table->match().status();
    const Time time = now();
    if (m_nextRoundAt && *m_nextRoundAt <= time) {
        startRound();
    }
    m_table->setStandIns(m_game.info().isCooperative ? m_roster.absentSeats() : SeatSet());
    const bool runs = !m_waiting.isHalted();
    if (runs && m_table->hasDecision()) {
        tick();
    }
    // Each tick's time follows from the last one's, not from when that was done, so that delays do not add up.
    for (m_tickAt = std::max(m_tickAt.value_or(time + tickTime), time - maxCatchUp);
         runs && m_table->needsTicks() && *m_tickAt <= time; *m_tickAt += tickTime) {
        tick();
    }
    if (!runs || !m_table->needsTicks()) {
        m_tickAt.reset();
    }
    if (m_options.needsHost()) {
        return;
    }
    if (status.phase == MatchStatus::Phase::MatchOver) {
        finish(Reason::MatchOver);
    } else if (m_waiting.timeOfAbandonment().value_or(Time::max()) <= time) {
        finish(Reason::Abandoned);
    } else if (status.phase == MatchStatus::Phase::RoundOver && !m_nextRoundAt) {
        m_nextRoundAt = time + resultTime;
    }
}

void MatchHost::tick() {
    publishMatch(m_table->tick());
    if (const MatchStatus& status = m_table->match().status(); status.isRoundOver()) {
        m_report([lobby = m_published, status](Server& server) { Q_EMIT server.roundEnded(lobby, status); });
    }
}

void MatchHost::showMatchTo(Link& link) {
    const Match& match = m_table->match();
    MatchBegins begins{m_matchNumber, match.setup()};
    for (const Player& player : m_roster.players()) {
        if (player.computer == link.computer) {
            begins.controls[player.seat] = player.controls;
        }
    }
    send(link, packetOf(std::move(begins)));
    link.scenes.emplace(m_computers.at(link.computer).skipsStillScenes);
    const Scene scene = match.simulation().scene({m_roster.seatsAt(link.computer)});
    sendScene(link, &scene);
}

void MatchHost::publishMatch(bool hasNewScene) {
    const Match& match = m_table->match();
    if (hasNewScene && m_options.observer) {
        m_options.observer(match);
    }
    std::map<std::uint32_t, Scene> scenesByViewer;
    for (const auto& [id, computer] : m_computers) {
        if (computer.link == nullptr) {
            continue;
        }
        const Viewer viewer{m_game.info().hasSecrets ? m_roster.seatsAt(id) : SeatSet()};
        const auto [entry, isNew] = scenesByViewer.try_emplace(viewer.seats.bits());
        if (hasNewScene && isNew) {
            entry->second = match.simulation().scene(viewer);
        }
        sendScene(*computer.link, hasNewScene ? &entry->second : nullptr);
    }
}

void MatchHost::sendScene(Link& link, const Scene* scene) {
    if (std::optional<ServerMessage> message = link.scenes->next(m_table->match(), scene)) {
        send(link, packetOf(std::move(*message)));
    }
}

} // namespace gridfire::net
