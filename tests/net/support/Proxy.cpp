#include "tests/net/support/Proxy.h"

#include "gamecore/net/line/Socket.h"

#include <map>

namespace gridfire::test {

class Proxy::Wire {
public:
    Wire(std::uint16_t serverPort, net::Clock& clock)
        : m_server(net::Endpoint::of(QHostAddress::LocalHost, serverPort)), m_clock(clock),
          m_alarm(clock.makeAlarm([this] { pass(); })),
          m_front([this](const net::Path& from, std::string_view bytes) { take(from.peer, false, bytes); }) {
        m_front.bind(QHostAddress::LocalHost, 0).value();
    }

    std::uint16_t port() const { return m_front.port(); }

    void setConditions(const Conditions& conditions) {
        m_conditions = conditions;
        m_random = Random(conditions.seed);
    }

    void pass() {
        while (!isFrozen && !m_waiting.empty() && m_waiting.begin()->first <= m_clock.now()) {
            const auto [client, datagram] = m_waiting.extract(m_waiting.begin()).mapped();
            send(client, datagram);
        }
        if (!isFrozen && !m_waiting.empty()) {
            m_alarm->setFor(m_waiting.begin()->first);
        }
    }

    void send(const net::Endpoint& client, const Datagram& datagram) {
        if (datagram.isFromServer) {
            m_front.send({client}, datagram.bytes);
            return;
        }
        const auto [back, isNew] = m_backs.try_emplace(
            client, [this, client](const net::Path& /*from*/, std::string_view bytes) { take(client, true, bytes); });
        if (isNew) {
            back->second.bind(QHostAddress::LocalHost, 0).value();
        }
        back->second.send({m_server}, datagram.bytes);
    }

    bool isFrozen = false;
    bool isCut = false;
    net::Endpoint latestClient;
    std::vector<Datagram> capture;

private:
    void take(const net::Endpoint& client, bool isFromServer, std::string_view bytes) {
        constexpr int all = 1000;
        const Datagram& datagram = capture.emplace_back(m_clock.now(), isFromServer, std::string(bytes));
        latestClient = isFromServer ? client : latestClient;
        const std::optional<net::Time> leavesAt = timeOfLeaving(datagram);
        if (isCut || !leavesAt || m_random.chance(m_conditions.lossPerMille, all)) {
            return;
        }
        for (int copies = m_random.chance(m_conditions.duplicatesPerMille, all) ? 2 : 1; copies > 0; --copies) {
            const net::Duration jitter = m_conditions.jitter * m_random.between(-all, all) / all;
            m_waiting.emplace(*leavesAt + m_conditions.delay + jitter, std::pair(client, datagram));
        }
        pass();
    }

    /// Returns nothing if the queue is full.
    std::optional<net::Time> timeOfLeaving(const Datagram& datagram) {
        constexpr int headerBytes = 28;
        constexpr net::Duration second = std::chrono::seconds(1);
        if (!datagram.isFromServer || m_conditions.serverBytesPerSecond == 0) {
            return datagram.time;
        }
        if (m_freeAt > datagram.time + second) {
            return std::nullopt;
        }
        m_freeAt = std::max(m_freeAt, datagram.time) +
                   (second * (std::ssize(datagram.bytes) + headerBytes) / m_conditions.serverBytesPerSecond);
        return m_freeAt;
    }

    net::Endpoint m_server;
    net::Clock& m_clock;
    std::unique_ptr<net::Alarm> m_alarm;
    Conditions m_conditions;
    Random m_random{1};
    net::Time m_freeAt;
    std::multimap<net::Time, std::pair<net::Endpoint, Datagram>> m_waiting;
    net::Socket m_front;
    std::map<net::Endpoint, net::Socket> m_backs;
};

Proxy::Proxy(std::uint16_t serverPort, net::Clock& clock) {
    m_thread.ask([&] {
        m_wire = std::make_unique<Wire>(serverPort, clock);
        m_port = m_wire->port();
    });
}

Proxy::~Proxy() {
    m_thread.post([this] { m_wire.reset(); });
    m_thread.quit();
}

void Proxy::setConditions(const Conditions& conditions) {
    m_thread.ask([&] { m_wire->setConditions(conditions); });
}

void Proxy::setFrozen(bool isFrozen) {
    m_thread.ask([&] {
        m_wire->isFrozen = isFrozen;
        m_wire->pass();
    });
}

void Proxy::cut() {
    m_thread.ask([this] { m_wire->isCut = true; });
}

void Proxy::mend() {
    m_thread.ask([this] { m_wire->isCut = false; });
}

std::vector<Proxy::Datagram> Proxy::takeCapture() {
    return m_thread.ask([this] { return std::exchange(m_wire->capture, {}); });
}

void Proxy::inject(const Datagram& datagram) {
    m_thread.ask([&] { m_wire->send(m_wire->latestClient, datagram); });
}

} // namespace gridfire::test
