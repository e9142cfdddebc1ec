#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/net/Clock.h"

#include <QTcpServer>
#include <QTimer>

#include <deque>
#include <list>

namespace gridfire::test {

/// A line to a port on loopback that can be slow, or break.
class Proxy {
public:
    Proxy(std::uint16_t serverPort, net::Clock& clock);

    std::uint16_t port() const { return m_listener.serverPort(); }

    /// From now on, bytes go both ways in pieces of random size, each up to so many ticks late.
    void makeRough(Seed seed, int maxTicksLate);
    /// What is being delayed now is delayed no longer.
    void hurry();
    /// While it is frozen, nothing passes.
    void setFrozen(bool isFrozen);
    /// Breaks the connections, and every new one until mend().
    void cut();
    void mend() { m_isCut = false; }

    /// All that the server has sent.
    const QByteArray& received() const { return m_received; }
    qsizetype bytesSent() const { return m_bytesSent; }

private:
    struct Way {
        QTcpSocket* from;
        QTcpSocket* to;
        std::deque<std::pair<net::Time, QByteArray>> pieces;
    };

    void accept();
    void take(Way& way, const QByteArray& bytes);
    /// One piece on each way, so that the reader gets them one by one.
    void pass();

    std::uint16_t m_serverPort;
    net::Clock& m_clock;
    std::unique_ptr<net::Alarm> m_alarm;
    QTimer m_again;
    std::optional<Random> m_random;
    int m_maxTicksLate = 0;
    bool m_isFrozen = false;
    bool m_isCut = false;
    QByteArray m_received;
    qsizetype m_bytesSent = 0;

    std::list<Way> m_ways;
    QTcpServer m_listener;
};

} // namespace gridfire::test
