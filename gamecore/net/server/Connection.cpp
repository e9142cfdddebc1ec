#include "gamecore/net/server/Connection.h"

#include "gamecore/net/Addresses.h"
#include "gamecore/net/wire/Frames.h"
#include "gamecore/net/wire/SocketOptions.h"

#include <QTcpSocket>
#include <QTimer>

namespace gridfire::net {
namespace {

using namespace std::chrono_literals;

constexpr auto lingerTime = 1s;
constexpr std::size_t maxUnreadMessages = 2000;
constexpr int readBufferBytes = 16 << 10;

/// Each message uses up some time, and a client may be this far in debt.
constexpr auto floodCredit = 5s;

/// What everybody is told of costs more than what only moves a player.
Duration costOf(const ClientMessage& message) {
    const bool isPlay = std::holds_alternative<Controls>(message) || std::holds_alternative<Choose>(message) ||
                        std::holds_alternative<Pong>(message);
    if (isPlay) {
        return 4ms;
    }
    return std::holds_alternative<Say>(message) ? 200ms : 25ms;
}

} // namespace

class Connection::Line {
public:
    Line(Connection& owner, qintptr descriptor, const Clock& clock) : m_owner(owner), m_clock(clock) {
        m_linger.setSingleShot(true);
        m_linger.callOnTimeout([this] { end(); });
        QObject::connect(&m_socket, &QTcpSocket::readyRead, &m_linger, [this] { read(); });
        QObject::connect(&m_socket, &QTcpSocket::bytesWritten, &m_linger, [this] { noteBacklog(); });
        QObject::connect(&m_socket, &QTcpSocket::disconnected, &m_linger, [this] { end(); });
        m_socket.setReadBufferSize(readBufferBytes);
        if (!m_socket.setSocketDescriptor(descriptor)) {
            end();
            return;
        }
        tuneForPlay(m_socket);
        const std::scoped_lock lock(m_owner.m_mutex);
        m_owner.m_address = unmapped(m_socket.peerAddress()).toString().toStdString();
    }

    void write() {
        std::vector<Packet> packets;
        {
            const std::scoped_lock lock(m_owner.m_mutex);
            packets = std::exchange(m_owner.m_outbox, {});
            m_owner.m_bytesInOutbox = 0;
        }
        std::string bytes;
        for (const Packet& packet : packets) {
            m_packer.write(bytes, *packet);
        }
        put(bytes);
    }

    void close(Reason reason) {
        write();
        std::string bytes;
        writeFrame(bytes, encode(Bye{reason}));
        put(bytes);
        m_isDeaf = true;
        m_linger.start(lingerTime);
    }

    void hurry() {
        if (!m_linger.isActive()) {
            m_linger.start(lingerTime);
        }
        // What is left unread would turn the close into a reset.
        m_socket.waitForReadyRead(0);
        m_socket.disconnectFromHost();
    }

private:
    void put(const std::string& bytes) {
        if (m_socket.state() == QAbstractSocket::ConnectedState && !bytes.empty()) {
            m_socket.write(bytes.data(), std::ssize(bytes));
            m_socket.flush();
            noteBacklog();
        }
    }

    void noteBacklog() {
        const std::scoped_lock lock(m_owner.m_mutex);
        m_owner.m_bytesInSocket = m_socket.bytesToWrite();
    }

    void read() {
        const QByteArray bytes = m_socket.readAll();
        if (m_isDeaf) {
            return;
        }
        m_reader.add({bytes.constData(), static_cast<std::size_t>(bytes.size())});
        std::vector<ClientMessage> messages;
        std::optional<Reason> fault = takeMessages(messages);

        const std::scoped_lock lock(m_owner.m_mutex);
        std::vector<ClientMessage>& unread = m_owner.m_news.messages;
        if (unread.size() + messages.size() > maxUnreadMessages) {
            fault = Reason::Flooding;
        } else if (!messages.empty()) {
            std::ranges::move(messages, std::back_inserter(unread));
            m_owner.announce();
        }
        if (fault) {
            m_isDeaf = true;
            m_owner.fail(*fault);
        }
    }

    std::optional<Reason> takeMessages(std::vector<ClientMessage>& messages) {
        const Time now = m_clock.now();
        while (const std::optional<std::string> bytes = m_reader.next()) {
            std::optional<ClientMessage> message = decodeFromClient(*bytes);
            if (!message) {
                return Reason::Rubbish;
            }
            m_paidUntil = std::max(m_paidUntil, now) + costOf(*message);
            if (m_paidUntil > now + floodCredit) {
                return Reason::Flooding;
            }
            messages.push_back(std::move(*message));
        }
        return m_reader.hasFailed() ? std::optional(Reason::Rubbish) : std::nullopt;
    }

    void end() {
        if (std::exchange(m_isOver, true)) {
            return;
        }
        m_socket.abort();
        m_owner.m_thread.post([&owner = m_owner] { owner.m_line.reset(); });
        m_owner.m_thread.quit();
        const std::scoped_lock lock(m_owner.m_mutex);
        m_owner.m_news.isOver = true;
        m_owner.announce();
    }

    Connection& m_owner;
    const Clock& m_clock;
    FrameReader m_reader{FrameReader::From::Client};
    FramePacker m_packer;
    Time m_paidUntil;
    bool m_isDeaf = false;
    bool m_isOver = false;
    QTcpSocket m_socket;
    QTimer m_linger;
};

Connection::Connection(qintptr descriptor, const Clock& clock, std::size_t maxBacklog, std::function<void()> tell)
    : m_tell(std::move(tell)), m_maxBacklog(maxBacklog) {
    m_thread.post([this, descriptor, &clock] { m_line = std::make_unique<Line>(*this, descriptor, clock); });
}

Connection::~Connection() {
    hurry();
}

QHostAddress Connection::address() {
    const std::scoped_lock lock(m_mutex);
    return QHostAddress(QString::fromStdString(m_address));
}

Connection::News Connection::takeNews() {
    const std::scoped_lock lock(m_mutex);
    m_isAnnounced = false;
    return {std::exchange(m_news.messages, {}), m_news.fault, m_news.isOver};
}

void Connection::send(Packet packet) {
    const std::scoped_lock lock(m_mutex);
    if (m_bytesInOutbox + m_bytesInSocket > m_maxBacklog) {
        fail(Reason::Stalled);
    }
    if (m_news.fault || m_news.isOver) {
        return;
    }
    m_bytesInOutbox += packet->size();
    m_outbox.push_back(std::move(packet));
    if (m_outbox.size() == 1) {
        onLine([](Line& line) { line.write(); });
    }
}

void Connection::close(Reason reason) {
    onLine([reason](Line& line) { line.close(reason); });
}

void Connection::hurry() {
    onLine([](Line& line) { line.hurry(); });
}

void Connection::onLine(std::function<void(Line&)> job) {
    m_thread.post([this, job = std::move(job)] {
        if (m_line) {
            job(*m_line);
        }
    });
}

void Connection::announce() {
    if (!std::exchange(m_isAnnounced, true)) {
        m_tell();
    }
}

void Connection::fail(Reason reason) {
    if (!m_news.fault) {
        m_news.fault = reason;
        announce();
    }
}

} // namespace gridfire::net
