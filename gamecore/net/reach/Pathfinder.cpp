#include "gamecore/net/reach/Pathfinder.h"

namespace gridfire::net {

Pathfinder::Pathfinder(Socket& socket, Clock& clock, Ways ways, const RoomId& /*room*/, std::string knock)
    : m_socket(socket), m_clock(clock), m_ways(std::move(ways)), m_knock(std::move(knock)),
      m_alarm(clock.makeAlarm([this] { this->knock(); })) {
    this->knock();
}

void Pathfinder::receive(const Path& /*from*/, std::string_view /*datagram*/) {}

void Pathfinder::settleOn(const Endpoint& /*endpoint*/) {
    m_alarm->cancel();
}

Reason Pathfinder::failure() const {
    return m_ways.relay ? Reason::NoServer : Reason::NoWayThrough;
}

void Pathfinder::knock() {
    for (const Endpoint& endpoint : m_ways.direct) {
        m_socket.send({endpoint}, m_knock);
    }
    m_alarm->setFor(m_clock.now() + std::chrono::milliseconds(250));
}

} // namespace gridfire::net
