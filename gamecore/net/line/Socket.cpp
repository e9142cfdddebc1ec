#include "gamecore/net/line/Socket.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>

namespace gridfire::net {

Socket::Socket(Receiver receiver) : m_receiver(std::move(receiver)) {
    m_socket.setProxy(QNetworkProxy::NoProxy);
    QObject::connect(&m_socket, &QUdpSocket::readyRead, &m_socket, [this] { read(); });
}

Result<> Socket::bind(const QHostAddress& address, std::uint16_t port) {
    if (!m_socket.bind(address, port, QAbstractSocket::DontShareAddress)) {
        return failure((m_socket.error() == QAbstractSocket::AddressInUseError
                            ? phrase("Net", "port %1 is in use already")
                            : phrase("Net", "port %1 cannot be opened: %2"))
                           .arg(port)
                           .arg(m_socket.errorString()));
    }
    // A burst must not push the players' datagrams out. The system may grant less.
    constexpr int bufferBytes = 4 << 20;
    m_socket.setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, bufferBytes);
    return {};
}

bool Socket::send(const Path& to, std::string_view datagram) {
    QNetworkDatagram packet(QByteArrayView(datagram).toByteArray(), to.peer.address(), to.peer.port);
    if (to.local) {
        packet.setSender(to.local->address());
    }
    return m_socket.writeDatagram(packet) >= 0;
}

// The rest is signalled anew, so that a flood cannot keep the thread from its other work.
void Socket::read() {
    constexpr int batch = 64;
    int count = 0;
    do {
        const QNetworkDatagram packet = m_socket.receiveDatagram(maxDatagramBytes + 1);
        const QByteArray bytes = packet.data();
        if (packet.senderPort() <= 0 || bytes.isEmpty() || std::cmp_greater(bytes.size(), maxDatagramBytes)) {
            continue;
        }
        Path from{Endpoint::of(packet.senderAddress(), static_cast<std::uint16_t>(packet.senderPort()))};
        if (!packet.destinationAddress().isNull()) {
            from.local = Endpoint::of(packet.destinationAddress(), 0);
        }
        m_receiver(from, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
    } while (++count < batch && m_socket.hasPendingDatagrams());
}

} // namespace gridfire::net
