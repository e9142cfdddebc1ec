#include "gamecore/net/Client.h"

#include "gamecore/net/RemoteFeed.h"
#include "gamecore/net/client/Session.h"

#include <QHostAddress>
#include <QUrl>

namespace gridfire::net {

Result<JoinRequest> parseAddress(const QString& text) {
    const QString trimmed = text.trimmed();
    if (trimmed.count(':') > 1 && !trimmed.startsWith('[') && !QHostAddress(trimmed).isNull()) {
        return JoinRequest{.address = trimmed};
    }
    QUrl url;
    url.setAuthority(trimmed, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || trimmed.contains('@') || url.port() == 0) {
        return failure(
            phrase("Net", "\"%1\" is no address: write a computer's name or number, as in 192.168.1.20 or den:7777")
                .arg(trimmed));
    }
    return JoinRequest{.address = url.host(), .port = static_cast<std::uint16_t>(url.port(usualPort))};
}

Client::Client(const Catalog& catalog, Clock& clock, QObject* parent)
    : QObject(parent), m_session(std::make_unique<Session>(*this, catalog, clock)) {}

Client::~Client() = default;

void Client::join(JoinRequest request) {
    m_session->join(std::move(request));
}

void Client::leave() {
    m_session->leave();
}

Client::State Client::state() const {
    return m_session->state();
}

const Game& Client::game() const {
    return *m_session->known().game;
}

const std::vector<Level>& Client::levels() const {
    return m_session->known().levels;
}

const Lobby& Client::lobby() const {
    return m_session->known().lobby;
}

ComputerId Client::computer() const {
    return m_session->known().computer;
}

bool Client::isHost() const {
    return computer() != ComputerId::None && lobby().host == computer();
}

std::optional<std::chrono::milliseconds> Client::timeToStart() const {
    const std::optional<Time> startAt = m_session->known().startAt;
    if (!startAt) {
        return std::nullopt;
    }
    return std::chrono::ceil<std::chrono::milliseconds>(std::max(*startAt - m_session->now(), Duration()));
}

std::optional<int> Client::secondsToStart() const {
    const auto left = timeToStart();
    return left ? std::optional(static_cast<int>(std::chrono::ceil<std::chrono::seconds>(*left).count()))
                : std::nullopt;
}

std::unique_ptr<RemoteFeed> Client::makeFeed() {
    const std::shared_ptr<RemoteMatch>& match = m_session->known().match;
    return match && match->shown.scene ? std::make_unique<RemoteFeed>(match) : nullptr;
}

void Client::say(const std::string& text) {
    m_session->send(Say{text});
}

void Client::resign() {
    m_session->send(Resign{firstSeats(maxSeats)});
}

void Client::setReady(bool isReady) {
    m_session->send(SetReady{isReady});
}

void Client::addPerson(const Person& person) {
    m_session->send(AddPerson{person});
}

void Client::removePlayer(PlayerId player) {
    m_session->send(RemovePlayer{player});
}

void Client::changeTeam(PlayerId player, const TeamWish& team) {
    m_session->send(ChangeTeam{player, team});
}

const std::vector<Applicant>& Client::applicants() const {
    return m_session->known().applicants;
}

void Client::answer(ApplicantId applicant, bool isLetIn) {
    m_session->send(AnswerApplicant{applicant, isLetIn});
}

void Client::addBot(Skill skill, const TeamWish& team) {
    m_session->send(AddBot{skill, team});
}

void Client::kick(ComputerId computer) {
    m_session->send(Kick{computer});
}

void Client::start() {
    m_session->send(HostCommand::Start);
}

void Client::setPaused(bool isPaused) {
    m_session->send(isPaused ? HostCommand::Pause : HostCommand::Resume);
}

void Client::nextRound() {
    m_session->send(HostCommand::NextRound);
}

void Client::backToLobby() {
    m_session->send(HostCommand::BackToLobby);
}

void Client::rematch() {
    m_session->send(HostCommand::Rematch);
}

} // namespace gridfire::net
