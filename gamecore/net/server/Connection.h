#pragma once

#include "gamecore/net/Clock.h"
#include "gamecore/net/wire/LoopThread.h"
#include "gamecore/net/wire/Messages.h"

#include <QHostAddress>

namespace gridfire::net {

/// An encoded ServerMessage. Many connections may share one.
using Packet = std::shared_ptr<const std::string>;

inline Packet packetOf(ServerMessage message) {
    return std::make_shared<const std::string>(encode(std::move(message)));
}

/// One client's socket, with the thread that reads and writes it and knows nothing of the game. No call waits for it.
class Connection {
public:
    struct News {
        std::vector<ClientMessage> messages;
        /// What went wrong after those. Nothing more is read or sent but the Bye.
        std::optional<Reason> fault;
        /// The socket is closed.
        bool isOver = false;
    };

    /// `tell` is called on the connection's thread when there is news to take. A client for which more than
    /// `maxBacklog` bytes are waiting has stalled.
    Connection(qintptr descriptor, const Clock& clock, std::size_t maxBacklog, std::function<void()> tell);
    /// Waits until what was sent is out, or for a second.
    ~Connection();

    /// Returns the client's address, which is null until the thread has begun.
    QHostAddress address();
    News takeNews();
    void send(Packet packet);

    /// Says Bye, and gives the client a second to hang up: closing first could lose what it has not yet read.
    void close(Reason reason);
    /// Closes as soon as all is out.
    void hurry();

private:
    class Line;

    /// Runs it on the connection's thread, unless the socket is closed by then.
    void onLine(std::function<void(Line&)> job);
    /// Call these two with the lock held.
    void announce();
    void fail(Reason reason);

    std::function<void()> m_tell;
    std::size_t m_maxBacklog;

    std::mutex m_mutex;
    /// It is kept as text, since ThreadSanitizer cannot see how Qt shares an address between threads.
    std::string m_address;
    News m_news;
    bool m_isAnnounced = false;
    std::vector<Packet> m_outbox;
    std::size_t m_bytesInOutbox = 0;
    std::size_t m_bytesInSocket = 0;

    /// Only the connection's thread uses it.
    std::unique_ptr<Line> m_line;
    LoopThread m_thread;
};

} // namespace gridfire::net
