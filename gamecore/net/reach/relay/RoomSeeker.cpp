#include "gamecore/net/reach/relay/RoomSeeker.h"

#include "gamecore/net/crypto/Secrets.h"
#include "gamecore/net/reach/relay/Punching.h"

namespace gridfire::net::relay {
namespace {

/// By then the host has had its introduction, and has opened its router.
constexpr std::chrono::milliseconds openingTime{150};
/// After so many tries without an answer all begins anew, since the relay may have restarted or moved.
constexpr int maxUnanswered = 6;

} // namespace

RoomSeeker::RoomSeeker(Socket& socket, const Clock& clock, const HostAndPort& relay, const RoomId& room,
                       std::string knock)
    : m_socket(socket), m_clock(clock), m_address(socket, relay), m_room(room), m_knock(std::move(knock)),
      m_nonce(randomBytes<Nonce>()) {}

void RoomSeeker::tryAgain() {
    if (++m_unanswered > maxUnanswered) {
        m_unanswered = 0;
        m_relay.reset();
        m_address.doubt();
    }
    if (!m_relay) {
        m_address.greet(m_nonce);
        return;
    }
    const Duration sinceFound = m_clock.now() - m_foundAt;
    if (!m_host || sinceFound < openingTime) {
        seek(Stage::Open);
        return;
    }
    seek(Stage::Punch);
    if (mayName(*m_relay, *m_host)) {
        m_socket.send({*m_host}, m_knock);
    }
    if (m_punchedFrom && m_punchedFrom != m_host) {
        m_socket.send({*m_punchedFrom}, m_knock);
    }
    if (sinceFound >= punchTime) {
        seek(Stage::Carry);
    }
}

void RoomSeeker::receive(const Path& from, std::string_view datagram) {
    if (const std::optional<Message> message = decode(datagram)) {
        std::visit([&](const auto& content) { take(from.peer, content); }, *message);
    }
}

void RoomSeeker::take(const Endpoint& from, const Challenge& challenge) {
    if (!m_relay && challenge.nonce == m_nonce && m_address.recognises(from)) {
        m_relay = from;
        m_cookie = challenge.cookie;
        m_unanswered = 0;
        seek(Stage::Open);
    }
}

void RoomSeeker::take(const Endpoint& from, const Found& found) {
    if (found.nonce != m_nonce || from != m_relay) {
        return;
    }
    m_unanswered = 0;
    if (!m_host) {
        m_foundAt = m_clock.now();
        m_denial.reset();
    }
    if (std::exchange(m_host, found.host) != found.host) {
        punch(m_socket, from, found.host, m_nonce, Stage::Open);
    }
    if (found.stage == Stage::Carry) {
        m_denial.reset();
        m_socket.send({from}, m_knock);
    }
}

void RoomSeeker::take(const Endpoint& from, const Denied& denied) {
    if (denied.nonce == m_nonce && m_address.recognises(from)) {
        m_unanswered = 0;
        m_denial = denied.cause;
        if (denied.cause == Denial::NoSuchRoom) {
            m_host.reset();
        }
    }
}

// The host's router may have sent it from another port than the relay saw, and only that port leads to the host.
void RoomSeeker::take(const Endpoint& from, const Punch& punch) {
    if (punch.nonce == m_nonce && m_relay && mayName(*m_relay, from)) {
        m_punchedFrom = from;
    }
}

void RoomSeeker::seek(Stage stage) {
    m_socket.send({*m_relay}, encode(Seek{m_nonce, m_cookie, m_room, stage}));
}

Reason RoomSeeker::failure() const {
    if (!m_address.isKnown()) {
        return Reason::UnknownRelay;
    }
    if (!m_denial) {
        return m_relay && m_host ? Reason::SilentBehindRelay : Reason::RelaySilent;
    }
    switch (*m_denial) {
    case Denial::OtherVersion:
        return Reason::RelayOfOtherVersion;
    case Denial::NoSuchRoom:
        return Reason::NotAtRelay;
    case Denial::DoesNotCarry:
        return Reason::RelayDoesNotCarry;
    default:
        return Reason::RelayFull;
    }
}

} // namespace gridfire::net::relay
