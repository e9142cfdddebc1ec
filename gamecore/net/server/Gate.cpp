#include "gamecore/net/server/Gate.h"

namespace gridfire::net {
namespace {

/// A cookie is good for one to two of these.
constexpr std::chrono::seconds cookiePeriod{15};
/// So many answers can be had at once, which is enough for a full server whose guests all share one address.
constexpr int burstForASender = 64;
constexpr int burstInAll = 256;
constexpr std::size_t senderSlots = 1024;

std::string bytesOf(const Endpoint& endpoint) {
    return std::string(viewOf(endpoint.bytes)) + std::to_string(endpoint.port);
}

} // namespace

Gate::Ration::Ration(Duration costInAll, Duration costForASender)
    : m_costInAll(costInAll), m_costForASender(costForASender), m_inAll(burstInAll * costInAll),
      m_bySender(senderSlots, Allowance(burstForASender * costForASender)) {}

bool Gate::Ration::spend(std::size_t sender, Time now) {
    return m_bySender[sender % m_bySender.size()].spend(m_costForASender, now) && m_inAll.spend(m_costInAll, now);
}

Gate::Gate(const std::string& password, const Invitation& invitation)
    : m_password(secretOfPassword(password)), m_secret(invitation.secret), m_room(invitation.room()) {}

Gate::Outcome Gate::receive(const Path& from, const HandshakeDatagram& datagram, Time now) {
    return std::visit(
        [&](const auto& each) {
            if constexpr (requires { answer(from, each, now); }) {
                return answer(from, each, now);
            } else {
                return Outcome();
            }
        },
        datagram);
}

Gate::Outcome Gate::answer(const Path& from, const Knock& knock, Time now) {
    const bool knowsRoom = isSameSecret(viewOf(knock.room), viewOf(m_room));
    if (!spend(rationsFor(knowsRoom).knocks, from, now)) {
        return {};
    }
    return {encodeHandshake(Challenge{.nonce = knock.nonce,
                                      .cookie = cookieFor(from, knock.nonce, knowsRoom, now),
                                      .server = m_id,
                                      .isOtherRoom = knock.room != RoomId() && !knowsRoom,
                                      .hasPassword = !m_password.empty()})};
}

Gate::Outcome Gate::answer(const Path& from, const ClientShare& share, Time now) {
    const bool knowsRoom = share.cookie.front() != 0;
    const auto isCookieOf = [&](Time time) {
        return isSameSecret(viewOf(share.cookie), viewOf(cookieFor(from, share.nonce, knowsRoom, time)));
    };
    std::optional<std::string> secret = secretFor(share.credential, from);
    if (!secret || (!isCookieOf(now) && !isCookieOf(now - cookiePeriod))) {
        return {};
    }
    if (const auto known = m_unfinished.find(keyOf(from));
        known != m_unfinished.end() && known->second.share.nonce == share.nonce) {
        return {spend(rationsFor(knowsRoom).knocks, from, now) ? encodeHandshake(known->second.share) : ""};
    }
    if (!spend(rationsFor(knowsRoom).shares, from, now)) {
        return {};
    }
    const CPace exchange(CPace::Role::Responder, inputsOf(share, m_id, std::move(*secret)));
    const std::optional<CPace::Outcome> keys = exchange.finish(share.share);
    if (!keys) {
        return {};
    }
    if (m_unfinished.size() >= maxUnfinished) {
        m_unfinished.erase(
            std::ranges::min_element(m_unfinished, {}, [](const auto& each) { return each.second.begunAt; }));
    }
    const ServerShare own{share.nonce, exchange.share()};
    m_unfinished.insert_or_assign(keyOf(from), Unfinished{own, {share.credential, *keys}, now});
    return {encodeHandshake(own)};
}

Gate::Outcome Gate::answer(const Path& from, const ClientConfirmation& confirmation, Time now) {
    const auto found = m_unfinished.find(keyOf(from));
    if (found == m_unfinished.end() || found->second.share.share != confirmation.serverShare) {
        return {};
    }
    Unfinished& handshake = found->second;
    const std::string refusal = encodeHandshake(WrongSecret{handshake.share.nonce});
    if (handshake.hasFailed) {
        return {spend(m_forStrangers.knocks, from, now) ? refusal : ""};
    }
    // A right guess waits for its turn like a wrong one, or the wait would be the answer. The client asks again.
    const std::pair guesser(from.peer.source(), handshake.entry.credential);
    if (const auto debt = m_guesses.find(guesser); debt != m_guesses.end() && !debt->second.canSpend(guessGap, now)) {
        return {};
    }
    if (!isSameSecret(viewOf(confirmation.tag), viewOf(handshake.entry.keys.initiatorTag))) {
        handshake.hasFailed = true;
        std::erase_if(m_guesses, [now](const auto& each) { return each.second.isPaid(now); });
        m_guesses.try_emplace(guesser, freeGuesses * guessGap).first->second.spend(guessGap, now);
        return {.answer = refusal, .wrongCredential = handshake.entry.credential};
    }
    Outcome outcome{encodeHandshake(ServerConfirmation{handshake.share.nonce, handshake.entry.keys.responderTag}),
                    handshake.entry};
    m_unfinished.erase(found);
    return outcome;
}

// Its first byte says whether the knock named the room, and the rest vouches for that.
Cookie Gate::cookieFor(const Path& from, const Nonce& nonce, bool knowsRoom, Time time) const {
    const std::string period = std::to_string(time.time_since_epoch() / cookiePeriod);
    Cookie cookie = keyedHash(viewOf(m_cookieKey), std::string(viewOf(nonce)) + bytesOf(from.peer) +
                                                       (from.isRelayed ? 'r' : 'd') + (knowsRoom ? 'i' : 's') + period);
    cookie.front() = knowsRoom ? 1 : 0;
    return cookie;
}

// The server's own computer is not rationed, so that no flood can keep the host out.
bool Gate::spend(Ration& ration, const Path& from, Time now) const {
    const Bytes<16> sender = keyedHash(viewOf(m_cookieKey), bytesOf(from.peer.source()));
    return (!from.isRelayed && from.peer.address().isLoopback()) || ration.spend((sender[0] * 256U) + sender[1], now);
}

// A relay could name any number of addresses, and so only an invitation, which cannot be guessed, comes through one.
std::optional<std::string> Gate::secretFor(Credential credential, const Path& from) const {
    if (credential == Credential::Invitation) {
        return std::string(viewOf(m_secret));
    }
    if (from.isRelayed || (credential == Credential::Password && m_password.empty())) {
        return std::nullopt;
    }
    return credential == Credential::Password ? m_password : "";
}

} // namespace gridfire::net
