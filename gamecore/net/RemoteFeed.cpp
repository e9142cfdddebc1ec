#include "gamecore/net/RemoteFeed.h"

#include "gamecore/net/client/RemoteMatch.h"

namespace gridfire::net {

RemoteFeed::RemoteFeed(std::shared_ptr<RemoteMatch> match) : m_match(std::move(match)) {}

const Game& RemoteFeed::game() const {
    return *m_match->game;
}

const MatchSetup& RemoteFeed::setup() const {
    return m_match->begins.setup;
}

const Level& RemoteFeed::level() const {
    return setup().levels[m_match->shown.levelIndex];
}

const MatchStatus& RemoteFeed::status() const {
    return m_match->shown.status;
}

const Scene& RemoteFeed::scene() const {
    return *m_match->shown.scene;
}

std::optional<Seat> RemoteFeed::controlsOf(Seat seat) const {
    return m_match->begins.controls[seat];
}

bool RemoteFeed::advance(const Inputs& inputs) {
    send(inputs);
    return takeNext();
}

void RemoteFeed::proceed() {
    if (m_match->proceed && m_match->latest.status.phase == MatchStatus::Phase::RoundOver) {
        m_match->proceed();
    }
}

void RemoteFeed::send(const Inputs& inputs) {
    if (!m_match->send) {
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
        if (input.choice && std::ranges::count(scene().choices, seat, &Choice::seat) > 0) {
            m_match->send(Choose{seat, *input.choice, status().round, scene().tick});
        }
        if (input.quits) {
            quitting.insert(seat);
        }
    }
    if (!controls.seats.empty()) {
        m_match->send(std::move(controls));
    }
    if (!quitting.empty()) {
        m_match->send(Resign{quitting});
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

int RemoteFeed::waiting() const {
    return static_cast<int>(m_match->waiting.size());
}

} // namespace gridfire::net
