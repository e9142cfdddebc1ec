#include "gamecore/net/reach/relay/RoomKeeper.h"

#include "gamecore/net/Addresses.h"
#include "gamecore/net/crypto/Secrets.h"
#include "gamecore/net/reach/OwnAddresses.h"
#include "gamecore/net/reach/relay/Punching.h"
#include "gamecore/net/reach/relay/RelayLimits.h"

namespace gridfire::net::relay {
namespace {

constexpr std::chrono::milliseconds askGap{500};
/// Between the questions to a relay that counts as silent.
constexpr std::chrono::seconds slowAskGap{2};
/// A handshake that has stood still for so long begins anew.
constexpr std::chrono::milliseconds attemptTime{1500};
/// A relay may be anybody's, and must not be able to use the host to flood somebody.
constexpr int punchesPerSecond = 200;

RoomState stateAfter(const Claimed& claimed) {
    if (scopeOf(claimed.host) != Scope::Internet && isOfThisComputer(claimed.host.address())) {
        return RoomState::Nearby;
    }
    return claimed.carries ? RoomState::Open : RoomState::OnlyIntroduces;
}

} // namespace

RoomKeeper::Attempt::Attempt(Time now)
    : nonce(randomBytes<Nonce>()), exchange(CPace::Role::Initiator, HostLink::handshakeInputs(nonce)), advancedAt(now) {
}

RoomKeeper::RoomKeeper(Socket& socket, Clock& clock, const HostAndPort& relay, const Claim& claim, Handlers handlers)
    : m_socket(socket), m_clock(clock), m_address(socket, relay), m_claim(claim), m_handlers(std::move(handlers)),
      m_punchLimit(punchesPerSecond), m_alarm(clock.makeAlarm([this] { ask(); })) {
    ask();
}

RoomKeeper::~RoomKeeper() {
    for (HostLink* link : {m_link.get(), m_attempt ? m_attempt->link.get() : nullptr}) {
        if (link != nullptr) {
            link->send(Close{});
        }
    }
}

void RoomKeeper::receive(const Path& from, std::string_view datagram) {
    if (const std::optional<Message> message = decode(datagram)) {
        std::visit([&](const auto& content) { take(from.peer, content); }, *message);
    }
}

void RoomKeeper::carry(const Endpoint& guest, std::string_view datagram) {
    if (m_link) {
        m_link->send(Carried{guest, std::string(datagram)});
    }
}

void RoomKeeper::take(const Endpoint& from, const Challenge& challenge) {
    if (m_attempt && !m_attempt->relay && challenge.nonce == m_attempt->nonce && m_address.recognises(from)) {
        m_attempt->relay = from;
        m_attempt->cookie = challenge.cookie;
        m_attempt->advancedAt = m_clock.now();
        advanceAttempt();
    }
}

void RoomKeeper::take(const Endpoint& from, const RelayShare& share) {
    if (!m_attempt || m_attempt->link || share.nonce != m_attempt->nonce || from != m_attempt->relay) {
        return;
    }
    if (const std::optional<CPace::Outcome> keys = m_attempt->exchange.finish(share.share)) {
        m_attempt->link = std::make_unique<HostLink>(m_socket, Path{from}, *keys, CPace::Role::Initiator);
        m_attempt->advancedAt = m_clock.now();
        advanceAttempt();
    }
}

void RoomKeeper::take(const Endpoint& from, const Denied& denied) {
    if (m_attempt && denied.nonce == m_attempt->nonce && m_address.recognises(from)) {
        settle(RoomState::OtherVersion);
    }
}

void RoomKeeper::take(const Endpoint& from, const Sealed& sealed) {
    std::optional<SealedMessage> message = m_link ? m_link->open(from, sealed) : std::nullopt;
    if (!message && m_attempt && m_attempt->link) {
        message = m_attempt->link->open(from, sealed);
        if (message) {
            m_link = std::move(m_attempt->link);
            m_attempt.reset();
        }
    }
    if (message) {
        obeyRelay(*message);
    }
}

// Anybody can forge it, so it only brings the next claim forward.
void RoomKeeper::take(const Endpoint& from, const Forgotten& /*forgotten*/) {
    if (m_link && from == m_link->peer() && !m_askedAt) {
        m_alarm->setFor(m_answeredAt + askGap);
    }
}

void RoomKeeper::obeyRelay(const SealedMessage& message) {
    if (const auto* carried = std::get_if<Carried>(&message)) {
        m_handlers.received({.peer = carried->guest, .isRelayed = true}, carried->datagram);
    } else if (const auto* introduction = std::get_if<Introduction>(&message)) {
        if (m_punchLimit.spend(1, m_clock.now())) {
            punch(m_socket, m_link->peer(), introduction->guest, introduction->nonce, introduction->stage);
        }
    } else if (const auto* claimed = std::get_if<Claimed>(&message)) {
        settle(stateAfter(*claimed));
    } else if (const auto* unclaimed = std::get_if<Unclaimed>(&message)) {
        m_link.reset();
        settle(unclaimed->cause == Denial::RoomTaken ? RoomState::Taken : RoomState::Full);
    }
}

void RoomKeeper::ask() {
    const Time now = m_clock.now();
    const Duration waited = now - m_askedAt.value_or(now);
    m_askedAt = now - waited;
    const bool hasFailed = waited >= patience || m_address.isUnknown();
    m_alarm->setFor(now + (hasFailed ? slowAskGap : askGap));
    if (hasFailed) {
        m_address.doubt();
    }
    if (m_link) {
        m_link->send(m_claim);
    }
    // The relay may have restarted, or may see this host at a new address.
    if (!m_link || waited >= askGap) {
        if (!m_attempt || now - m_attempt->advancedAt >= attemptTime) {
            m_attempt.emplace(now);
        }
        advanceAttempt();
    }
    if (hasFailed) {
        setState(m_address.isKnown() ? RoomState::Silent : RoomState::UnknownName);
    }
}

void RoomKeeper::advanceAttempt() {
    if (m_attempt->link) {
        m_attempt->link->send(m_claim);
    } else if (m_attempt->relay) {
        m_socket.send({*m_attempt->relay},
                      encode(HostShare{m_attempt->nonce, m_attempt->cookie, m_attempt->exchange.share()}));
    } else {
        m_address.greet(m_attempt->nonce);
    }
}

void RoomKeeper::settle(RoomState state) {
    // An attempt that has sent its claim may have taken the room over already, so its answer must still be heard.
    if (m_attempt && !m_attempt->link) {
        m_attempt.reset();
    }
    m_askedAt.reset();
    m_answeredAt = m_clock.now();
    m_alarm->setFor(m_answeredAt + claimGap);
    setState(state);
}

void RoomKeeper::setState(RoomState state) {
    if (std::exchange(m_state, state) != state) {
        m_handlers.changed();
    }
}

} // namespace gridfire::net::relay
