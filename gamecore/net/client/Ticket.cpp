#include "gamecore/net/client/Ticket.h"

namespace gridfire::net {

Ticket::Ticket(JoinRequest request) : m_request(std::move(request)) {
    // One too many is enough to be told that the game is full.
    m_request.people.resize(std::min<std::size_t>(m_request.people.size(), maxSeats + 1));
}

Destination Ticket::destination() const {
    // Whoever posed as a server without a password would be handed the token.
    Destination destination{.invitation = m_request.invitation,
                            .password = m_request.password,
                            .insistsOnPassword = isForReturn() && !m_request.password.empty()};
    if (!m_request.invitation || !m_request.address.isEmpty()) {
        destination.place = {m_request.address.toStdString(), m_request.port};
    }
    return destination;
}

Hello Ticket::greet(const ServerLine::Status& line) {
    // Coming back then needs no name server.
    if (line.server && !m_request.address.isEmpty()) {
        m_request.address = line.server->address().toString();
    }
    if (line.credential != Credential::Password) {
        m_request.password.clear();
    }
    m_refusals = 0;
    const std::string& key = m_request.computerKey;
    return {.hostToken = m_request.hostToken,
            .returnToken = m_returnToken,
            .computerMark = key.empty() ? "" : std::string(viewOf(keyedHash(key, viewOf(line.serverId)))),
            .people = m_request.people,
            .spectatorName = m_request.spectatorName,
            .skipsStillScenes = m_request.skipsStillScenes,
            .mayWait = m_request.mayWait};
}

std::optional<Reason> Ticket::noteFailure(const Dialer::Failure& failure) {
    // A computer that keeps saying that nobody listens has lost its server.
    constexpr int maxRefusals = 4;
    m_refusals = failure.wasRefused ? m_refusals + 1 : 0;
    // A server that no longer takes what let this client in is another one.
    const bool isAnother = failure.reason == Reason::WrongInvitation || failure.reason == Reason::WrongPassword ||
                           failure.reason == Reason::OtherVersion;
    if (isForReturn() && (isAnother || m_refusals >= maxRefusals)) {
        return Reason::HostGone;
    }
    return failure.reason == Reason::BadServer ? std::optional(failure.reason) : std::nullopt;
}

} // namespace gridfire::net
