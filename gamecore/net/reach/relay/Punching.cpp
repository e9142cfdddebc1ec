#include "gamecore/net/reach/relay/Punching.h"

#include "gamecore/net/reach/OwnAddresses.h"

#include <QtEndian>

#include <cstring>

#ifdef Q_OS_LINUX
#include <netinet/in.h>
#include <sys/socket.h>
#endif

namespace gridfire::net::relay {
namespace {

#ifdef Q_OS_LINUX
/// QNetworkDatagram's hop limit has no effect on an IPv4 datagram from a socket that also takes IPv6.
bool sendPastOwnRouter(const Socket& socket, const Endpoint& to, std::string datagram) {
    constexpr int hops = 2;
    sockaddr_in address{.sin_family = AF_INET,
                        .sin_port = qToBigEndian(to.port),
                        .sin_addr = {qToBigEndian(to.address().toIPv4Address())}};
    iovec content{datagram.data(), datagram.size()};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof hops)> control{};
    msghdr message{};
    message.msg_name = &address;
    message.msg_namelen = sizeof address;
    message.msg_iov = &content;
    message.msg_iovlen = 1;
    message.msg_control = control.data();
    message.msg_controllen = control.size();
    cmsghdr* option = CMSG_FIRSTHDR(&message);
    option->cmsg_level = IPPROTO_IP;
    option->cmsg_type = IP_TTL;
    option->cmsg_len = CMSG_LEN(sizeof hops);
    std::memcpy(CMSG_DATA(option), &hops, sizeof hops);
    return sendmsg(static_cast<int>(socket.descriptor()), &message, 0) >= 0;
}
#else
bool sendPastOwnRouter(const Socket& /*socket*/, const Endpoint& /*to*/, const std::string& /*datagram*/) {
    return false;
}
#endif

} // namespace

void punch(Socket& socket, const Endpoint& relay, const Endpoint& peer, const Nonce& nonce, Stage stage) {
    if (!mayName(relay, peer)) {
        return;
    }
    const std::string datagram = encode(Punch{nonce});
    if (stage != Stage::Open || !peer.isV4() || !sendPastOwnRouter(socket, peer, datagram)) {
        socket.send({peer}, datagram);
    }
}

bool mayName(const Endpoint& relay, const Endpoint& peer) {
    const Scope scope = scopeOf(peer);
    return scope != Scope::None && scope >= scopeOf(relay);
}

} // namespace gridfire::net::relay
