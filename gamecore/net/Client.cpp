#include "gamecore/net/Client.h"

#include "gamecore/net/RemoteFeed.h"
#include "gamecore/net/client/Ticket.h"

namespace gridfire::net {
namespace {

constexpr std::chrono::seconds retryGap{1};

std::optional<Reason> troubleIn(const Granted<>& result) {
    return result ? std::nullopt : std::optional(result.error());
}

template <typename... Kinds>
bool isOneOf(const ServerMessage& message) {
    return (std::holds_alternative<Kinds>(message) || ...);
}

/// Whether it is a Bye that blames only the line, and so leaves the seats waiting.
bool mayTryAgainAfter(const ServerMessage& message, Client::State state) {
    const auto* bye = std::get_if<Bye>(&message);
    return bye != nullptr &&
           (bye->reason == Reason::Stalled || (bye->reason == Reason::TimedOut && state == Client::State::Returning));
}

} // namespace

Client::Client(const Catalog& catalog, Clock& clock, Clock& lineClock)
    : m_catalog(catalog), m_clock(clock), m_lineClock(lineClock), m_alarm(clock.makeAlarm([this] { onAlarm(); })) {}

Client::~Client() {
    leave();
}

void Client::join(JoinRequest request) {
    leave();
    m_ticket = std::make_unique<Ticket>(std::move(request));
    m_state = State::Joining;
    dial();
}

void Client::leave() {
    if (m_line) {
        m_line->write(Leave());
    }
    becomeIdle();
}

std::optional<std::chrono::milliseconds> Client::timeToStart() const {
    return m_known.startAt.transform([this](Time startAt) {
        return std::chrono::ceil<std::chrono::milliseconds>(std::max(startAt - now(), Duration()));
    });
}

std::optional<int> Client::secondsToStart() const {
    const auto left = timeToStart();
    return left ? std::optional(static_cast<int>(std::chrono::ceil<std::chrono::seconds>(*left).count()))
                : std::nullopt;
}

std::optional<LineQuality> Client::lineOf(ComputerId computer) const {
    const auto found = std::ranges::find(m_known.lines, computer, &LineQuality::computer);
    return found == m_known.lines.end() ? std::nullopt : std::optional(*found);
}

std::unique_ptr<RemoteFeed> Client::makeFeed() {
    return m_known.match && m_known.match->hasScene() ? std::make_unique<RemoteFeed>(m_known.match, m_clock) : nullptr;
}

void Client::fetchPack() {
    if (m_known.offer && !m_fetcher && (m_state == State::Joined || m_state == State::Returning)) {
        send(m_fetcher.emplace(m_known.offer->digest).request(++m_packRequests));
    }
}

void Client::cancelPack() {
    if (m_fetcher) {
        m_fetcher.reset();
        send(CancelPack());
    }
}

std::optional<PackTransfer> Client::packTransfer() const {
    return m_fetcher.transform(&PackFetcher::progress);
}

void Client::send(ClientMessage message) {
    if (m_state == State::Joined) {
        m_line->write(std::move(message));
    }
}

void Client::onAlarm() {
    if (m_state == State::Returning && now() >= m_giveUpAt) {
        end(m_interruption);
    } else if (m_line) {
        lose(Reason::TimedOut);
    } else {
        dial();
    }
}

void Client::dial() {
    if (m_state == State::Returning) {
        m_alarm->setFor(m_giveUpAt);
    }
    m_greeting = {};
    m_line = std::make_shared<ServerLine>(*this, m_lineClock, m_ticket->destination(), [this] { followLine(); });
}

// Any signal may lead to another call of this, or to leaving, so the line is checked again after each.
void Client::followLine() {
    const std::shared_ptr<ServerLine> line = m_line;
    const ServerLine::Status status = line->status();
    const bool isNew = status.server && !std::exchange(m_greeting.hasConnected, true);
    if (isNew) {
        line->write(m_ticket->greet(status));
    }
    // Large levels may take longer than a handshake, so long as they keep coming.
    const bool hasGrown = std::exchange(m_greeting.bytesReceived, status.bytesReceived) != status.bytesReceived;
    if ((isNew || hasGrown) && (m_state == State::Joining || m_state == State::Returning)) {
        m_alarm->setFor(now() + handshakeTime);
    }
    read();
    if (line == m_line && std::exchange(m_isStalled, status.isSilent) != status.isSilent) {
        Q_EMIT linesChanged();
    }
    if (line != m_line || !status.failure) {
        return;
    }
    if (const std::optional<Reason> ending = m_ticket->noteFailure(*status.failure)) {
        end(*ending);
    } else {
        lose(status.failure->reason);
    }
}

void Client::read() {
    const std::shared_ptr<ServerLine> line = m_line;
    while (line == m_line) {
        const std::optional<ServerMessage> message = line->next();
        if (!message && !line->hasReadRubbish()) {
            break;
        }
        if (const Trouble trouble = message ? receive(*message) : Reason::BadServer) {
            announceScenes();
            if (line == m_line) {
                const bool mayTryAgain = message && mayTryAgainAfter(*message, m_state);
                mayTryAgain ? lose(*trouble) : end(*trouble);
            }
        }
    }
    announceScenes();
}

void Client::lose(Reason reason) {
    hangUp();
    if (m_state == State::Joined) {
        m_state = State::Returning;
        m_interruption = reason;
        m_giveUpAt = maySeatsWaitLong() ? Time::max() : now() + returnTime;
        dial();
        Q_EMIT interrupted(reason);
    } else if (m_state != State::Returning) {
        end(reason);
    } else {
        m_alarm->setFor(std::min(now() + retryGap, m_giveUpAt));
    }
}

/// A host may pause after the line has broken, so only the server can tell when such a seat has been given up.
bool Client::maySeatsWaitLong() const {
    return m_known.match && m_known.match->latestStatus().phase != MatchStatus::Phase::MatchOver &&
           !m_known.lobby.playersAt(m_known.computer).empty() &&
           (terms().absence == MatchTerms::Absence::BotStandsIn || m_known.lobby.host != ComputerId::None);
}

void Client::hangUp() {
    m_alarm->cancel();
    m_isStalled = false;
    if (const std::shared_ptr<ServerLine> line = std::exchange(m_line, nullptr)) {
        line->hangUp();
    }
}

void Client::becomeIdle() {
    hangUp();
    forgetMatch();
    m_fetcher.reset();
    m_state = State::Idle;
}

void Client::end(Reason reason) {
    becomeIdle();
    Q_EMIT ended(reason);
}

/// The match's feed keeps what it has, and sends no more.
void Client::forgetMatch() {
    if (m_known.match) {
        m_known.match->client = nullptr;
    }
    m_hasNewScenes = false;
}

Client::Trouble Client::receive(const ServerMessage& message) {
    const bool isGreeting = isOneOf<Welcome, AskingHost>(message);
    const bool fitsAnyTime = isOneOf<Bye, Lines, ProgrammeBegins, ThemeFiles, LevelFile, LobbyState>(message);
    if (!fitsAnyTime && isGreeting == (m_state == State::Joined)) {
        return Reason::BadServer;
    }
    return std::visit([this](const auto& each) { return take(each); }, message);
}

Client::Trouble Client::take(Bye bye) {
    // A server that no longer knows the token has given the seat up.
    return m_state == State::Returning && bye.reason == Reason::ConnectionLost ? m_interruption : bye.reason;
}

Client::Trouble Client::take(const Welcome& welcome) {
    if (m_greeting.welcome) {
        return Reason::BadServer;
    }
    if (m_state == State::AwaitingHost) {
        m_state = State::Joining;
        m_alarm->setFor(now() + handshakeTime);
    }
    m_greeting.welcome = welcome;
    m_ticket->keep(welcome);
    if (m_state == State::Joining) {
        Q_EMIT admitted();
    }
    return std::nullopt;
}

Client::Trouble Client::take(const ProgrammeBegins& begins) {
    return m_greeting.welcome ? troubleIn(m_greeting.programme.take(begins, m_catalog)) : Reason::BadServer;
}

Client::Trouble Client::take(const ThemeFiles& files) {
    return troubleIn(m_greeting.programme.take(files));
}

Client::Trouble Client::take(const LevelFile& file) {
    return troubleIn(m_greeting.programme.take(file, m_catalog));
}

Granted<bool> Client::adoptProgramme(const Lobby& lobby) {
    const bool isFirst = m_state == State::Joining;
    const std::vector<Level> none;
    Granted<ProgrammeReceiver::Arrival> arrival = m_greeting.programme.finish(isFirst ? none : m_known.levels);
    if (!arrival) {
        return std::unexpected(arrival.error());
    }
    const auto levelCount = std::ssize(arrival->levels.empty() ? m_known.levels : arrival->levels);
    if (!checkRules(arrival->game->info(), lobby.rules, static_cast<int>(levelCount))) {
        return std::unexpected(Reason::UnknownGame);
    }
    m_line->write(HasProgramme{arrival->begins.number});
    if (isFirst) {
        m_known = {.computer = m_greeting.welcome->computer};
    } else if (arrival->begins.number == m_known.programmeNumber) {
        return false;
    }
    m_known.programmeNumber = arrival->begins.number;
    m_known.game = arrival->game;
    if (!arrival->levels.empty()) {
        m_known.levels = std::move(arrival->levels);
    }
    m_known.offer = std::move(arrival->begins.offer);
    m_known.stretch = std::move(arrival->begins.stretch);
    return !isFirst;
}

Client::Trouble Client::take(const LobbyState& state) {
    const bool followsProgramme = m_state != State::Joined || m_greeting.programme.hasBegun();
    const Granted<bool> isNewProgramme = followsProgramme ? adoptProgramme(state.lobby) : false;
    if (!isNewProgramme) {
        return isNewProgramme.error();
    }
    if (!checkRules(game().info(), state.lobby.rules, static_cast<int>(levels().size()))) {
        return Reason::UnknownGame;
    }
    const State before = std::exchange(m_state, State::Joined);
    m_alarm->cancel();
    m_known.lobby = state.lobby;
    m_known.startAt.reset();
    if (state.millisecondsToStart) {
        m_known.startAt = now() + std::chrono::milliseconds(*state.millisecondsToStart);
    }
    if (!state.lobby.isPlaying || *isNewProgramme) {
        forgetMatch();
        m_known.match.reset();
    }
    if (before == State::Returning && m_fetcher) {
        send(m_fetcher->request(++m_packRequests));
    }
    // This comes first, so that nothing goes on showing the levels that are gone.
    if (*isNewProgramme) {
        Q_EMIT programmeChanged();
    }
    if (before == State::Joining) {
        Q_EMIT joined();
    } else if (before == State::Returning && m_state == State::Joined) {
        Q_EMIT returned();
    }
    if (m_state == State::Joined) {
        Q_EMIT lobbyChanged();
    }
    return std::nullopt;
}

Client::Trouble Client::take(const Notice& notice) {
    Q_EMIT noticed(notice);
    return std::nullopt;
}

Client::Trouble Client::take(Refusal refusal) {
    Q_EMIT refused(refusal.reason);
    return std::nullopt;
}

Client::Trouble Client::take(const MatchBegins& begins) {
    if (begins.setup.rules != m_known.lobby.rules || begins.setup.omittedLevels != 0) {
        return Reason::BadServer;
    }
    if (m_known.match && m_known.match->begins.number == begins.number) {
        m_known.match->decoder = {};
        // Somebody may have joined the party.
        MatchSetup& setup = m_known.match->begins.setup;
        setup.seats = begins.setup.seats;
        setup.names = begins.setup.names;
        m_known.match->begins.controls = begins.controls;
        // The server forgets what is held when a connection breaks.
        send(m_known.match->heldControls());
        return std::nullopt;
    }
    forgetMatch();
    m_known.match = std::make_shared<RemoteMatch>(RemoteMatch{.game = m_known.game, .begins = begins, .client = this});
    m_known.match->begins.setup.levels = m_known.levels;
    return std::nullopt;
}

Client::Trouble Client::take(const Update& update) {
    const bool isFirst = m_known.match && !m_known.match->hasScene();
    if (!m_known.match || !m_known.match->take(update, now())) {
        return Reason::BadServer;
    }
    m_hasNewScenes = !isFirst;
    if (isFirst) {
        Q_EMIT matchStarted();
    }
    return std::nullopt;
}

Client::Trouble Client::take(const TickNews& news) {
    if (!m_known.match) {
        return Reason::BadServer;
    }
    m_known.match->take(news);
    return std::nullopt;
}

Client::Trouble Client::take(const NextScene& next) {
    if (!m_known.match || !m_known.match->take(next, now())) {
        return Reason::BadServer;
    }
    m_hasNewScenes = true;
    return std::nullopt;
}

// The line answers these itself.
Client::Trouble Client::take(Ping /*ping*/) {
    return std::nullopt;
}

Client::Trouble Client::take(const Lines& lines) {
    m_known.lines = lines.all;
    Q_EMIT linesChanged();
    return std::nullopt;
}

Client::Trouble Client::take(AskingHost /*asking*/) {
    if (m_state != State::Joining || m_greeting.welcome) {
        return Reason::BadServer;
    }
    m_state = State::AwaitingHost;
    m_alarm->setFor(now() + answerTime + handshakeTime);
    Q_EMIT awaitingHost();
    return std::nullopt;
}

Client::Trouble Client::take(const Applicants& applicants) {
    m_known.applicants = applicants.waiting;
    Q_EMIT applicantsChanged();
    return std::nullopt;
}

Client::Trouble Client::take(const PackBegins& begins) {
    send(HasPiece());
    return !m_fetcher || m_fetcher->take(begins) ? Trouble() : Reason::BadServer;
}

Client::Trouble Client::take(const PackPiece& piece) {
    send(HasPiece());
    if (!m_fetcher) {
        return std::nullopt;
    }
    if (!m_fetcher->take(piece)) {
        return Reason::BadServer;
    }
    if (!m_fetcher->isComplete()) {
        Q_EMIT packProgressed();
        return std::nullopt;
    }
    const bool isSound = m_fetcher->isSound();
    const QByteArray zip = m_fetcher->bytes();
    m_fetcher.reset();
    if (isSound) {
        Q_EMIT packArrived(zip);
    } else {
        Q_EMIT packFailed(Reason::PackDamaged);
    }
    return std::nullopt;
}

Client::Trouble Client::take(NoPack refusal) {
    if (m_fetcher && m_fetcher->isAnsweredBy(refusal.number)) {
        m_fetcher.reset();
        Q_EMIT packFailed(refusal.reason);
    }
    return std::nullopt;
}

void Client::announceScenes() {
    if (std::exchange(m_hasNewScenes, false)) {
        Q_EMIT sceneArrived();
    }
}

} // namespace gridfire::net
