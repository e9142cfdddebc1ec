#pragma once

#include "gamecore/net/line/Channel.h"
#include "gamecore/net/server/Conduit.h"
#include "gamecore/net/wire/LoopThread.h"
#include "gamecore/net/wire/Messages.h"

namespace gridfire::net {

inline Packet packetOf(ServerMessage message) {
    return std::make_shared<const std::string>(encode(std::move(message)));
}

/// One client's line, with the thread that reads and writes it and knows nothing of the game. Once it is made,
/// no call waits for it.
class Connection {
public:
    /// A client for which more is waiting has stalled. This leaves room for two of the largest programmes.
    static constexpr std::size_t maxBacklogBytes = 2 * (maxBytesOfLevels + maxBytesOfThemes);

    struct News {
        std::vector<ClientMessage> messages;
        /// What went wrong after those. Nothing more is read or sent but the Bye.
        std::optional<Reason> fault;
        bool isOver = false;
        bool isSilent = false;
        /// The round trip. It changes only when the true one has moved by more than its jitter would.
        std::optional<int> milliseconds;
    };

    /// `tell` is called on the connection's thread when there is news to take. Floods are measured by `clock`.
    Connection(std::shared_ptr<Conduit> conduit, Clock& lineClock, const Clock& clock, std::function<void()> tell);
    /// Waits until the Bye has arrived, if there is one, or for a second.
    ~Connection();

    const Path& path() const { return m_conduit->path(); }
    Credential credential() const { return m_conduit->credential(); }
    /// See Conduit::trust.
    void trust() { m_conduit->trust(); }
    News takeNews();

    void send(Packet packet);
    /// See Channel::writeAside and Channel::cancelAside.
    void sendAside(Packet packet);
    void cancelAside();
    void setBrisk(bool isBrisk);

    /// Says Bye, and gives that a second to arrive.
    void close(Reason reason);
    /// Closes at once.
    void abort();

private:
    class Line;

    /// Runs it on the connection's thread, unless the line is closed by then.
    void onLine(std::function<void(Line&)> job);
    /// Call these two with the lock held.
    void announce();
    void fail(Reason reason);

    std::shared_ptr<Conduit> m_conduit;
    std::function<void()> m_tell;
    bool m_isClosing = false;
    bool m_isBrisk = false;

    std::mutex m_mutex;
    News m_news;
    bool m_isAnnounced = false;
    std::vector<Packet> m_outbox;

    /// Only the connection's thread uses it.
    std::unique_ptr<Line> m_line;
    LoopThread m_thread;
};

} // namespace gridfire::net
