#include "gamecore/net/server/MatchRunner.h"

#include "gamecore/store/text/Translate.h"

#include <QRandomGenerator>

namespace gridfire::net {
namespace {

/// After a stall, the server catches up at most half a second of play. More would pass before anybody could see it.
constexpr Duration maxCatchUp = std::chrono::milliseconds(500);

} // namespace

MatchRunner::MatchRunner(Preparation prepared, ServerOptions& options, Roster& roster, GuestList& guests, Report report)
    : m_game(prepared.game), m_options(options), m_terms(options.setup.terms(m_game->info())), m_roster(roster),
      m_guests(guests), m_report(std::move(report)) {
    announceProgramme(std::move(prepared.levels));
}

void MatchRunner::changeProgramme(Programme programme, Preparation prepared) {
    if (m_hosted) {
        endMatch();
        // Guests leave the match now, and not only once they have the new levels.
        publishLobby();
    }
    const bool hadRivals = m_terms.hasRivals;
    const std::vector<Player> waitedBefore = m_roster.waiting();
    m_game = prepared.game;
    m_options.setup = std::move(programme.setup);
    m_options.saved = std::move(programme.saved);
    m_options.pack = std::move(programme.pack);
    m_options.title = programme.title.empty() ? m_options.title : programme.title;
    m_options.lateBots = programme.lateBots;
    m_options.lateBotSkill = programme.lateBotSkill;
    m_options.seatPlan = std::move(programme.seatPlan);
    m_terms = m_options.setup.terms(m_game->info());

    Roster roster = m_options.saved ? Roster::resuming(*m_game, m_options.setup)
                                    : Roster(*m_game, m_options.setup, m_options.seatPlan);
    // Bots that were seated as rivals would do the people's work in a cooperative level.
    const bool keepsBots = m_options.needsHost() && m_game->bots() != nullptr && (m_terms.hasRivals || !hadRivals);
    roster.takeOver(m_roster, m_guests.host(), keepsBots);
    m_roster = std::move(roster);
    m_beginBy.reset();
    m_startTimer.begin(intermissionTime);

    const QString title = translate(titleOf(m_terms, m_options.setup.levels.front()));
    const bool isOtherTitle = !m_programmeSender.hasLevels(prepared.levels);
    announceProgramme(std::move(prepared.levels));
    publishLobby();
    if (isOtherTitle) {
        m_guests.notify({.kind = Notice::Kind::NextUp, .text = cleanText(title.toStdString(), maxChatLength)});
    }
    for (const Player& person : m_roster.people()) {
        const bool waits = m_roster.find(person.id) == nullptr;
        if (waits != (std::ranges::count(waitedBefore, person.id, &Player::id) > 0)) {
            m_guests.notify({waits ? Notice::Kind::Waits : Notice::Kind::Seated, person.name});
        }
    }
}

Granted<> MatchRunner::changeRules(MatchRules rules) {
    MatchSetup& setup = m_options.setup;
    const GameInfo& game = m_game->info();
    rules = rulesOn(*m_game, setup.levels.front(), std::move(rules));
    if (m_hosted || m_roster.isResuming() || !checkRules(game, rules, setup.levelCount())) {
        return std::unexpected(Reason::NotAllowed);
    }
    const MatchTerms terms = termsOf(game, rules, setup.levelCount());
    if (terms.hasRivals != m_terms.hasRivals || terms.dealsFromAllLevels != m_terms.dealsFromAllLevels) {
        return std::unexpected(Reason::NotAllowed);
    }
    if (setup.playthrough) {
        setup.playthrough->rules = rules;
    }
    setup.rules = std::move(rules);
    m_terms = terms;
    return {};
}

void MatchRunner::announceProgramme(std::vector<Packet> levels) {
    ProgrammeBegins begins{.game = m_game->info().id, .levelCount = static_cast<int>(m_options.setup.levels.size())};
    if (m_options.pack) {
        begins.offer = m_options.pack->offer;
        begins.stretch = m_options.pack->stretch;
    }
    m_packSender.offer(m_options.pack);
    m_programmeSender.change(std::move(begins), std::move(levels));
}

void MatchRunner::greet(Link& link, bool isFresh) {
    m_packSender.greet(link.computer);
    m_programmeSender.greet(link, isFresh);
    showAllTo(link);
}

void MatchRunner::confirmProgramme(Link& link, int number) {
    if (m_programmeSender.confirm(link, number)) {
        showAllTo(link);
    }
}

void MatchRunner::showAllTo(Link& link) {
    publishLobby();
    if (m_hosted) {
        showMatchTo(link);
    }
}

std::optional<Match> MatchRunner::copyOfMatch() {
    return m_hosted ? std::optional(copyOf(m_hosted->match(), m_hosted->setup())) : std::nullopt;
}

std::optional<Replay> MatchRunner::replay() const {
    std::optional<Replay> replay = m_hosted ? m_hosted->replay() : m_lastReplay;
    return replay && !replay->rounds.empty() ? std::move(replay) : std::nullopt;
}

Granted<> MatchRunner::startMatch() {
    if (m_hosted) {
        return std::unexpected(Reason::NotAllowed);
    }
    if (!withLateBots().canStart()) {
        return std::unexpected(shortage());
    }
    m_beginBy = m_beginBy.value_or(now() + loadingTime);
    if (!isAnyPlayerLoading() || *m_beginBy <= now()) {
        beginMatch();
    }
    return {};
}

Granted<> MatchRunner::rematch() {
    Roster next = m_roster;
    next.endMatch();
    next.seatWaiting();
    if (!next.canStart()) {
        return std::unexpected(shortage());
    }
    endMatch();
    m_usher.seatWaiting();
    return startMatch();
}

Roster MatchRunner::withLateBots() const {
    Roster roster = m_roster;
    for (int bot = 0; bot < (m_options.needsHost() ? 0 : m_options.lateBots); ++bot) {
        std::ignore = roster.addBot(m_options.lateBotSkill, {});
    }
    return roster;
}

bool MatchRunner::isAnyPlayerLoading() const {
    return std::ranges::any_of(m_programmeSender.loading(),
                               [this](ComputerId computer) { return !m_roster.seatsAt(computer).empty(); });
}

void MatchRunner::beginMatch() {
    m_roster = withLateBots();
    MatchSetup setup = m_options.setup;
    m_roster.beginMatch(setup);
    // The levels were checked with all the roster's seats when the programme was prepared.
    m_hosted.emplace(m_options.saved ? copyOf(*m_options.saved, std::move(setup))
                                     : Match::create(*m_game, std::move(setup)).value());
    if (m_options.saved) {
        m_hosted->letGo(m_hosted->setup().people());
    }
    m_options.saved.reset();
    m_options.setup.setSeed(m_game->info(), QRandomGenerator::system()->generate64());
    m_startTimer.stop();
    m_beginBy.reset();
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
}

void MatchRunner::startRound(HostedMatch::Onward onward) {
    m_nextRoundAt.reset();
    m_hosted->leaveRound(onward);
    publishMatch(true);
    m_report([round = m_hosted->status().round](Server& server) { Q_EMIT server.roundStarted(round); });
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
    m_concludeAt.reset();
    m_isConcluded = false;
}

void MatchRunner::meetDeadlines() {
    m_usher.seatWaiting();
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
    if (m_isFinished || m_isConcluded) {
        return m_isFinished ? std::optional(Reason::MatchOver) : std::nullopt;
    }
    std::optional<Reason> ending = m_hosted ? std::nullopt : runLobby();
    if (m_hosted) {
        ending = runMatch();
    }
    m_waiting.update();
    return ending;
}

std::optional<Time> MatchRunner::nextDeadline() const {
    if (m_isConcluded) {
        return std::nullopt;
    }
    return earliest({m_beginBy ? m_beginBy : m_startTimer.startAt(), m_tickAt, m_nextRoundAt, m_concludeAt,
                     m_waiting.endOfWaitForLatecomers(), m_waiting.timeToGiveUp(),
                     m_concludeAt ? std::nullopt : m_waiting.timeOfAbandonment()});
}

std::optional<Reason> MatchRunner::runLobby() {
    m_startTimer.update(!m_options.needsHost() && isAnybodyHere() && withLateBots().canStart(), m_roster.isFull());
    const bool isDue = m_startTimer.startAt().value_or(Time::max()) <= now();
    if (m_options.servesOn && !isAnybodyHere()) {
        m_beginBy.reset();
    }
    if ((isDue || m_beginBy) && !startMatch()) {
        m_beginBy.reset();
        if (isDue) {
            return shortage();
        }
    }
    publishLobby();
    return std::nullopt;
}

bool MatchRunner::isAnybodyHere() const {
    return std::ranges::any_of(m_guests.all(), [](const auto& each) { return each.second.link != nullptr; });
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
        m_concludeAt = m_concludeAt.value_or(m_options.servesOn ? time + resultTime : time);
        return *m_concludeAt <= time ? conclude(Reason::MatchOver) : std::nullopt;
    }
    // Bots that began a mission for a spectator would try it for ever.
    const bool isForNobody =
        m_options.servesOn && m_terms.retriesLosses && m_hosted->setup().people().empty() && m_guests.all().empty();
    if (isForNobody || m_waiting.timeOfAbandonment().value_or(Time::max()) <= time) {
        return conclude(Reason::Abandoned);
    }
    if (status.phase == MatchStatus::Phase::RoundOver && !m_nextRoundAt) {
        m_nextRoundAt = time + resultTime;
    }
    return std::nullopt;
}

std::optional<Reason> MatchRunner::conclude(Reason reason) {
    if (!m_options.servesOn) {
        return reason;
    }
    m_isConcluded = true;
    m_report([reason](Server& server) { Q_EMIT server.matchFinished(reason); });
    return std::nullopt;
}

void MatchRunner::tick() {
    publishMatch(m_hosted->tick());
    if (const MatchStatus& status = m_hosted->status(); status.isRoundOver()) {
        m_report([lobby = m_published, status](Server& server) { Q_EMIT server.roundEnded(lobby, status); });
    }
}

Lobby MatchRunner::describeLobby() const {
    Lobby lobby{.title = m_options.title,
                .isPlaying = m_hosted.has_value(),
                .isPaused = m_hosted && m_hosted->isPaused(),
                .isHalted = m_waiting.isHalted(),
                .isResuming = m_roster.isResuming(),
                .hasTeams = m_roster.hasTeams(),
                .hasFreeTeams = m_roster.hasFreeTeams(),
                .canStart = m_roster.canStart(),
                .capacity = m_roster.capacity(),
                .rules = m_options.setup.rules,
                .host = m_guests.host(),
                .players = m_roster.playersAsShown(),
                .loading = m_programmeSender.loading(),
                .isStarting = m_beginBy.has_value()};
    for (const auto& [id, guest] : m_guests.all()) {
        if (guest.link != nullptr && m_roster.seatsAt(id).empty()) {
            const bool waits = std::ranges::count(m_roster.waiting(), id, &Player::computer) > 0;
            lobby.spectators.push_back({id, waits ? m_guests.nameOf(id) : guest.spectatorName});
        }
    }
    for (const Player& person : m_roster.waiting()) {
        if (person.presence == Presence::Here) {
            lobby.waiting.push_back({person.id, person.name, person.computer});
        }
    }
    return lobby;
}

void MatchRunner::publishLobby() {
    Lobby lobby = describeLobby();
    const bool hasChanged = lobby != m_published;
    const std::optional<Time> startAt = m_startTimer.startAt();
    const bool hasOtherStart = std::exchange(m_publishedStart, startAt) != startAt;
    if (hasChanged) {
        m_published = lobby;
        m_report([lobby](Server& server) { Q_EMIT server.lobbyChanged(lobby); });
    }
    LobbyState state{std::move(lobby)};
    if (startAt) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(*startAt - now()).count();
        state.millisecondsToStart = static_cast<int>(std::clamp<std::int64_t>(left, 0, maxInt));
    }
    Packet packet;
    for (Link* link : m_guests.links()) {
        if (!std::exchange(link->knowsLobby, true) || hasChanged || hasOtherStart) {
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
        const Viewer viewer{m_game->info().hasSecrets ? m_roster.seatsAt(link->computer) : SeatSet()};
        const auto [entry, isNew] = scenesByViewer.try_emplace(viewer.seats.bits());
        if (hasNewScene && isNew) {
            entry->second = match.simulation().scene(viewer);
        }
        link->sendScene(*m_hosted, m_roster.seatsAt(link->computer), hasNewScene ? &entry->second : nullptr);
    }
}

} // namespace gridfire::net
