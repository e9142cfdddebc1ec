#include "gamecore/net/reach/Pathfinder.h"

#include "gamecore/net/reach/OwnAddresses.h"

namespace gridfire::net {
namespace {

/// Such a way passes no NAT. A router's port may also work from inside its home, but by a detour.
bool isNearWay(const Endpoint& endpoint) {
    return !endpoint.isV4() || scopeOf(endpoint) != Scope::Internet;
}

} // namespace

Pathfinder::Pathfinder(Socket& socket, Clock& clock, Ways ways, const RoomId& room, std::string knock)
    : m_socket(socket), m_clock(clock), m_ways(std::move(ways)), m_knock(std::move(knock)),
      m_alarm(clock.makeAlarm([this] { knockEverywhere(); })) {
    // Anybody can write an invitation.
    std::erase_if(m_ways.direct,
                  [](const Endpoint& way) { return way.address().isMulticast() || way.address().isBroadcast(); });
    if (m_ways.relay) {
        m_seeker.emplace(socket, clock, *m_ways.relay, room, m_knock);
    }
    if (knockNearby()) {
        m_alarm->setFor(m_clock.now() + headStart);
    } else {
        knockEverywhere();
    }
}

void Pathfinder::receive(const Path& from, std::string_view datagram) {
    if (m_seeker && !m_isSettled) {
        m_seeker->receive(from, datagram);
    }
}

void Pathfinder::settleOn(const Endpoint& /*endpoint*/) {
    m_isSettled = true;
    m_alarm->cancel();
}

Reason Pathfinder::failure() const {
    return m_seeker ? m_seeker->failure() : Reason::NoWayThrough;
}

bool Pathfinder::knockNearby() {
    bool isAnySent = false;
    for (const Endpoint& endpoint : m_ways.direct) {
        if (isNearWay(endpoint) && m_socket.send({endpoint}, m_knock)) {
            isAnySent = true;
        }
    }
    return isAnySent;
}

void Pathfinder::knockEverywhere() {
    for (const Endpoint& endpoint : m_ways.direct) {
        m_socket.send({endpoint}, m_knock);
    }
    if (m_seeker) {
        m_seeker->tryAgain();
    }
    m_alarm->setFor(m_clock.now() + knockGap);
}

} // namespace gridfire::net
