#include "gamecore/net/RemoteFeed.h"

#include "gamecore/net/Client.h"

namespace gridfire::net {

bool RemoteFeed::advance(const Inputs& inputs) {
    send(inputs);
    return takeNext();
}

void RemoteFeed::proceed() {
    Client* client = m_match->client;
    if (client != nullptr && client->isHost() && m_match->latest.status.phase == MatchStatus::Phase::RoundOver) {
        client->nextRound();
    }
}

bool RemoteFeed::canRetry() const {
    const Client* client = m_match->client;
    // The server may have begun another try already, which this computer is still to see.
    return client != nullptr && client->state() == Client::State::Joined &&
           status().isSameTry(m_match->latest.status) &&
           mayRetry(client->lobby(), client->computer(), status(), terms());
}

void RemoteFeed::retry() {
    if (canRetry()) {
        m_match->client->retry();
    }
}

bool RemoteFeed::canSkip() const {
    return m_match->client != nullptr && m_match->client->isHost() && canSkipRound(terms(), m_match->latest.status);
}

void RemoteFeed::skip() {
    if (canSkip()) {
        m_match->client->skipRound();
    }
}

void RemoteFeed::send(const Inputs& inputs) {
    Client* client = m_match->client;
    if (client == nullptr) {
        return;
    }
    Controls controls;
    SeatSet quitting;
    for (const Seat seat : ownSeats()) {
        const Input& input = inputs[*controlsOf(seat)];
        if (std::exchange(m_match->held[seat], input.held) != input.held || !input.pressed.empty()) {
            controls.seats.push_back({seat, input});
        }
        // People who take turns may share their controls.
        if (input.choice && std::ranges::count(turnsOf(scene()).choices, seat, &Choice::seat) > 0) {
            client->send(Choose{seat, *input.choice, status().round, scene().tick});
        }
        if (input.quits) {
            quitting.insert(seat);
        }
    }
    if (!controls.seats.empty()) {
        client->send(std::move(controls));
    }
    if (!quitting.empty()) {
        client->send(Resign{quitting});
    }
}

bool RemoteFeed::takeNext() {
    if (m_match->waiting.empty()) {
        return false;
    }
    RemoteMatch::Tick next = std::move(m_match->waiting.front());
    m_match->waiting.pop_front();
    m_match->shown.status = next.status;
    m_match->shown.levelIndex = next.levelIndex;
    if (!next.scene) {
        return false;
    }
    *m_match->shown.scene = std::move(*next.scene);
    return true;
}

} // namespace gridfire::net
