#include "gamecore/net/client/Session.h"
#include "gamecore/store/formats/gridfire/LevelJson.h"

namespace gridfire::net {

Client::Session::Trouble Client::Session::receive(const ServerMessage& message) {
    const bool isGreeting = std::holds_alternative<Welcome>(message) || std::holds_alternative<LevelFile>(message) ||
                            std::holds_alternative<AskingHost>(message);
    const bool fitsAnyTime = std::holds_alternative<Bye>(message) || std::holds_alternative<Ping>(message) ||
                             std::holds_alternative<LobbyState>(message);
    if (!fitsAnyTime && isGreeting == (m_state == State::Joined)) {
        return Reason::BadServer;
    }
    return std::visit([this](const auto& each) { return take(each); }, message);
}

Client::Session::Trouble Client::Session::take(Bye bye) {
    // A server that no longer knows the token has given the seat up.
    return m_state == State::Returning && bye.reason == Reason::ConnectionLost ? m_interruption : bye.reason;
}

Client::Session::Trouble Client::Session::take(const Welcome& welcome) {
    if (m_line->levelsToCome || (welcome.levelCount == 0) != (m_state == State::Returning)) {
        return Reason::BadServer;
    }
    if (m_state == State::AwaitingHost) {
        m_state = State::Joining;
        m_alarm->setFor(now() + handshakeTime);
    }
    m_line->levelsToCome = welcome.levelCount;
    m_line->welcome = welcome;
    m_returnToken = welcome.returnToken;
    return m_catalog.find(welcome.game) == nullptr ? Trouble(Reason::UnknownGame) : std::nullopt;
}

Client::Session::Trouble Client::Session::take(const LevelFile& file) {
    m_line->bytesOfLevels += file.json.size();
    if (m_line->levelsToCome.value_or(0) == 0 || m_line->bytesOfLevels > maxBytesOfLevels) {
        return Reason::BadServer;
    }
    Result<LoadedLevel> loaded = readLevelJson(QByteArray::fromStdString(file.json), m_catalog);
    if (!loaded || loaded->level.game != m_line->welcome.game) {
        return Reason::UnknownGame;
    }
    m_line->levels.push_back(std::move(loaded->level));
    --*m_line->levelsToCome;
    return std::nullopt;
}

Client::Session::Trouble Client::Session::take(const LobbyState& state) {
    if (m_line->levelsToCome != 0) {
        return Reason::BadServer;
    }
    const State before = std::exchange(m_state, State::Joined);
    m_alarm->cancel();
    if (before == State::Joining) {
        m_known = {.game = m_catalog.find(m_line->welcome.game),
                   .levels = std::move(m_line->levels),
                   .computer = m_line->welcome.computer};
    }
    m_known.lobby = state.lobby;
    m_known.startAt.reset();
    if (state.millisecondsToStart) {
        m_known.startAt = now() + std::chrono::milliseconds(*state.millisecondsToStart);
    }
    if (!state.lobby.isPlaying) {
        forgetMatch();
        m_known.match.reset();
    }
    if (before == State::Joining) {
        Q_EMIT m_client.joined();
    } else if (before == State::Returning) {
        Q_EMIT m_client.returned();
    }
    if (m_state == State::Joined) {
        Q_EMIT m_client.lobbyChanged();
    }
    return std::nullopt;
}

Client::Session::Trouble Client::Session::take(const Notice& notice) {
    Q_EMIT m_client.noticed(notice);
    return std::nullopt;
}

Client::Session::Trouble Client::Session::take(Refusal refusal) {
    Q_EMIT m_client.refused(refusal.reason);
    return std::nullopt;
}

Client::Session::Trouble Client::Session::take(const MatchBegins& begins) {
    if (m_known.match && m_known.match->begins.number == begins.number) {
        m_known.match->decoder = {};
        m_known.match->repeatHeld();
        return std::nullopt;
    }
    forgetMatch();
    m_known.match = std::make_shared<RemoteMatch>(RemoteMatch{
        .game = m_known.game,
        .begins = begins,
        .send = [this](ClientMessage message) { send(std::move(message)); },
        .proceed =
            [this] {
                if (m_client.isHost()) {
                    m_client.nextRound();
                }
            },
    });
    m_known.match->begins.setup.levels = m_known.levels;
    return std::nullopt;
}

Client::Session::Trouble Client::Session::take(const Update& update) {
    const bool isFirst = m_known.match && !m_known.match->shown.scene;
    if (!m_known.match || !m_known.match->take(update)) {
        return Reason::BadServer;
    }
    m_hasNewScenes = !isFirst;
    if (isFirst) {
        Q_EMIT m_client.matchStarted();
    }
    return std::nullopt;
}

Client::Session::Trouble Client::Session::take(const NextScene& next) {
    if (!m_known.match || !m_known.match->take(next)) {
        return Reason::BadServer;
    }
    m_hasNewScenes = true;
    return std::nullopt;
}

Client::Session::Trouble Client::Session::take(Ping /*ping*/) {
    write(Pong());
    return std::nullopt;
}

Client::Session::Trouble Client::Session::take(AskingHost /*asking*/) {
    if (m_state != State::Joining || m_line->levelsToCome) {
        return Reason::BadServer;
    }
    m_state = State::AwaitingHost;
    m_alarm->setFor(now() + answerTime + handshakeTime);
    Q_EMIT m_client.awaitingHost();
    return std::nullopt;
}

Client::Session::Trouble Client::Session::take(const Applicants& applicants) {
    m_known.applicants = applicants.waiting;
    Q_EMIT m_client.applicantsChanged();
    return std::nullopt;
}

void Client::Session::announceScenes() {
    if (std::exchange(m_hasNewScenes, false)) {
        Q_EMIT m_client.sceneArrived();
    }
}

} // namespace gridfire::net
