#pragma once

#include <QNetworkProxy>
#include <QUdpSocket>

namespace gridfire::test {

/// A UDP port on loopback at which nothing listens, and which no other test can take.
class ClosedPort {
public:
    // A socket that is connected takes no datagram from anybody else.
    ClosedPort() {
        m_holder.setProxy(QNetworkProxy::NoProxy);
        m_holder.bind(QHostAddress::LocalHost, 0, QAbstractSocket::DontShareAddress);
        m_holder.connectToHost(QHostAddress::LocalHost, m_holder.localPort());
        m_holder.waitForConnected();
    }

    std::uint16_t number() const { return m_holder.localPort(); }

private:
    QUdpSocket m_holder;
};

} // namespace gridfire::test
