#pragma once

#include "gamecore/net/client/Dialer.h"
#include "gamecore/net/wire/LoopThread.h"
#include "gamecore/net/wire/Messages.h"

#include <deque>

namespace gridfire::net {

/// One attempt to connect to a server, and the messages that go both ways if it succeeds. It has a thread of its own,
/// so a busy window neither seems silent to the server nor spoils the measure of the round trip.
class ServerLine {
public:
    /// A server that gets further ahead of the owner's reading than this is not a working one.
    static constexpr std::size_t maxUnreadBytes = 256 << 20;

    struct Status {
        /// It is set once the handshake is complete.
        std::optional<Endpoint> server;
        ServerId serverId{};
        Credential credential = Credential::None;
        bool isSilent = false;
        /// Counts what has arrived, whether or not that makes whole messages.
        std::size_t bytesReceived = 0;
        /// The line has ended. Messages may still be waiting.
        std::optional<Dialer::Failure> failure;
    };

    /// `changed` is called from the owner's event loop when the status has changed or messages are waiting, and never
    /// after hangUp. The clock outlives the line. The line is bound to `from`.
    ServerLine(QObject& owner, Clock& clock, Destination destination, std::function<void()> changed,
               const QHostAddress& from = QHostAddress::Any);
    ~ServerLine();

    Status status() const;
    /// Returns nothing until a whole message is there, and once the server has sent rubbish.
    std::optional<ServerMessage> next();
    bool hasReadRubbish() const { return m_hasReadRubbish; }

    /// These do nothing unless the line is connected.
    void write(ClientMessage message);
    void writeBytes(std::string bytes);

    /// What was written gets a last try, and the server is told that this end has gone.
    void hangUp();

private:
    class Worker;

    /// Call this with the lock held.
    void announce();

    QObject& m_owner;
    /// It is empty after hangUp. Calls that are already queued check it.
    std::shared_ptr<std::function<void()>> m_changed;
    std::shared_ptr<std::atomic<bool>> m_isAnnounced = std::make_shared<std::atomic<bool>>(false);
    bool m_hasReadRubbish = false;

    mutable std::mutex m_mutex;
    Status m_status;
    /// An empty one stands for rubbish.
    std::deque<std::string> m_frames;
    std::size_t m_unreadBytes = 0;

    /// Only the line's thread uses it.
    std::unique_ptr<Worker> m_worker;
    std::optional<LoopThread> m_thread{std::in_place};
};

} // namespace gridfire::net
