#include "tests/net/support/Proxy.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace gridfire::test {

Proxy::Proxy(std::uint16_t serverPort, net::Clock& clock)
    : m_serverPort(serverPort), m_clock(clock), m_alarm(clock.makeAlarm([this] { pass(); })) {
    m_again.setSingleShot(true);
    m_again.callOnTimeout([this] { pass(); });
    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_listener.listen(QHostAddress::LocalHost);
    QObject::connect(&m_listener, &QTcpServer::newConnection, [this] { accept(); });
}

void Proxy::makeRough(Seed seed, int maxTicksLate) {
    m_random.emplace(seed);
    m_maxTicksLate = maxTicksLate;
}

void Proxy::hurry() {
    for (Way& way : m_ways) {
        for (auto& [due, bytes] : way.pieces) {
            due = m_clock.now();
            m_alarm->setFor(due);
        }
    }
}

void Proxy::setFrozen(bool isFrozen) {
    m_isFrozen = isFrozen;
    m_again.start();
}

void Proxy::cut() {
    m_isCut = true;
    for (Way& way : m_ways) {
        way.pieces.clear();
        way.from->abort();
    }
}

void Proxy::accept() {
    QTcpSocket* client = m_listener.nextPendingConnection();

    if (m_isCut) {
        client->abort();
        return;
    }
    auto* server = new QTcpSocket(&m_listener);
    server->setProxy(QNetworkProxy::NoProxy);
    server->connectToHost(QHostAddress::LocalHost, m_serverPort);
    server->waitForConnected();
    for (Way* way : {&m_ways.emplace_back(client, server), &m_ways.emplace_back(server, client)}) {
        way->to->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        QObject::connect(way->from, &QTcpSocket::readyRead, [this, way, isDown = way->from == server] {
            const QByteArray bytes = way->from->readAll();
            m_received += isDown ? bytes : QByteArray();
            m_bytesSent += isDown ? 0 : bytes.size();
            take(*way, bytes);
        });
        QObject::connect(way->from, &QTcpSocket::disconnected, &m_again, qOverload<>(&QTimer::start));
    }
    m_again.start();
}

void Proxy::take(Way& way, const QByteArray& bytes) {
    for (qsizetype done = 0; done < bytes.size();) {
        const qsizetype size = m_random ? m_random->between(1, static_cast<int>(bytes.size())) : bytes.size();
        const int ticksLate = m_random ? m_random->between(0, m_maxTicksLate) : 0;
        way.pieces.emplace_back(m_clock.now() + (ticksLate * net::tickTime), bytes.mid(done, size));
        done += size;
    }
    pass();
}

void Proxy::pass() {
    std::optional<net::Time> next;
    for (Way& way : m_ways) {
        if (m_isFrozen || way.to->state() != QAbstractSocket::ConnectedState) {
            continue;
        }
        if (!way.pieces.empty() && way.pieces.front().first <= m_clock.now()) {
            way.to->write(way.pieces.front().second);
            way.to->flush();
            way.pieces.pop_front();
        }
        if (!way.pieces.empty()) {
            next = std::min(next.value_or(net::Time::max()), way.pieces.front().first);
        } else if (way.from->state() == QAbstractSocket::UnconnectedState) {
            way.to->disconnectFromHost();
        }
    }
    if (next) {
        m_alarm->setFor(*next);
    }
}

} // namespace gridfire::test
