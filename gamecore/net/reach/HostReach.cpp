#include "gamecore/net/reach/HostReach.h"

#include "gamecore/net/Addresses.h"

namespace gridfire::net {

HostReach::HostReach(Socket& socket, Clock& /*clock*/, const RoomId& /*room*/, Handlers handlers)
    : m_socket(socket), m_handlers(std::move(handlers)) {
    const QHostAddress address =
        isWildcard(socket.address()) ? QHostAddress(QHostAddress::LocalHost) : socket.address();
    m_reach.ways.direct = {Endpoint::of(address, socket.port())};
}

void HostReach::setOptions(const ReachOptions& /*options*/) {}

void HostReach::receive(const Path& /*from*/, std::string_view /*datagram*/) {}

void HostReach::sendRelayed(const Path& /*to*/, std::string_view /*datagram*/) {}

} // namespace gridfire::net
