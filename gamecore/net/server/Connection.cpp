#include "gamecore/net/server/Connection.h"

#include "gamecore/net/line/Allowance.h"
#include "gamecore/net/wire/Frames.h"

#include <QTimer>

namespace gridfire::net {
namespace {

using namespace std::chrono_literals;

constexpr auto lingerTime = 1s;
constexpr std::size_t maxUnreadMessages = 2000;

/// Each message uses up some time, and a client may be this far in debt.
constexpr auto floodCredit = 5s;

/// What everybody is told of costs more than what only moves a player.
Duration costOf(const ClientMessage& message) {
    // The server sets the pace of these, and drops a client that sends one too many.
    if (std::holds_alternative<HasPiece>(message)) {
        return {};
    }
    const bool isPlay = std::holds_alternative<Controls>(message) || std::holds_alternative<Choose>(message) ||
                        std::holds_alternative<Pong>(message) || std::holds_alternative<HasProgramme>(message);
    if (isPlay) {
        return 4ms;
    }
    return std::holds_alternative<Say>(message) ? 200ms : 25ms;
}

bool isNoticeable(int before, int after) {
    return std::abs(after - before) > std::max(4, before / 10);
}

} // namespace

class Connection::Line {
public:
    Line(Connection& owner, Clock& lineClock, const Clock& clock)
        : m_owner(owner), m_clock(clock),
          m_channel(Channel::End::Server, lineClock,
                    {[this](std::string datagram) { m_owner.m_conduit->send(std::move(datagram)); },
                     std::bind_front(&Line::read, this), [this] { report(); }}) {
        m_linger.setSingleShot(true);
        m_linger.callOnTimeout([this] { end(); });
        m_owner.m_conduit->listen([&owner] { owner.onLine(&Line::receive); });
    }

    Channel& channel() { return m_channel; }

    void receive() {
        for (const std::string& datagram : m_owner.m_conduit->take()) {
            m_channel.receive(datagram);
        }
    }

    void write() {
        std::unique_lock lock(m_owner.m_mutex);
        const std::vector<Packet> packets = std::exchange(m_owner.m_outbox, {});
        if (m_channel.backlog() > maxBacklogBytes) {
            m_owner.fail(Reason::Stalled);
            return;
        }
        lock.unlock();
        std::string bytes;
        for (const Packet& packet : packets) {
            m_packer.write(bytes, *packet);
        }
        m_channel.write(bytes);
    }

    void close(Reason reason) {
        std::string bytes;
        writeFrame(bytes, encode(Bye{reason}));
        m_channel.cancelAside();
        m_channel.write(bytes);
        m_isDeaf = true;
        m_linger.start(lingerTime);
    }

    void end() {
        if (std::exchange(m_isOver, true)) {
            return;
        }
        m_channel.close();
        m_owner.m_conduit->close();
        m_owner.m_thread.post([&owner = m_owner] { owner.m_line.reset(); });
        m_owner.m_thread.quit();
        const std::scoped_lock lock(m_owner.m_mutex);
        m_owner.m_news.isOver = true;
        m_owner.announce();
    }

private:
    void report() {
        const Channel::State state = m_channel.state();
        {
            const std::scoped_lock lock(m_owner.m_mutex);
            News& news = m_owner.m_news;
            if (std::exchange(news.isSilent, state == Channel::State::Silent) != (state == Channel::State::Silent)) {
                m_owner.announce();
            }
            if (const std::optional<Duration> roundTrip = m_channel.roundTrip()) {
                const auto measured = static_cast<int>(std::min<Duration>(*roundTrip, lostTime) / 1ms);
                if (!news.milliseconds || isNoticeable(*news.milliseconds, measured)) {
                    news.milliseconds = measured;
                    m_owner.announce();
                }
            }
            if (state > Channel::State::Lost) {
                m_owner.fail(state == Channel::State::Stalled ? Reason::Stalled : Reason::Rubbish);
            }
        }
        if (m_channel.isOver() || (m_linger.isActive() && m_channel.backlog() == 0)) {
            end();
        }
    }

    void read(Channel::Lane lane, std::string_view bytes) {
        if (m_isDeaf) {
            return;
        }
        m_reader.add(bytes);
        std::vector<ClientMessage> messages;
        std::optional<Reason> fault = lane == Channel::Lane::Main ? takeMessages(messages) : Reason::Rubbish;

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
            if (!m_allowance.spend(costOf(*message), now)) {
                return Reason::Flooding;
            }
            messages.push_back(std::move(*message));
        }
        return m_reader.hasFailed() ? std::optional(Reason::Rubbish) : std::nullopt;
    }

    Connection& m_owner;
    const Clock& m_clock;
    FrameReader m_reader{FrameReader::From::Client};
    FramePacker m_packer;
    Allowance m_allowance{floodCredit};
    bool m_isDeaf = false;
    bool m_isOver = false;
    QTimer m_linger;
    Channel m_channel;
};

Connection::Connection(std::shared_ptr<Conduit> conduit, Clock& lineClock, const Clock& clock,
                       std::function<void()> tell)
    : m_conduit(std::move(conduit)), m_tell(std::move(tell)) {
    m_thread.ask([&] {
        m_line = std::make_unique<Line>(*this, lineClock, clock);
        m_line->receive();
    });
}

Connection::~Connection() {
    if (!m_isClosing) {
        abort();
    }
}

Connection::News Connection::takeNews() {
    const std::scoped_lock lock(m_mutex);
    m_isAnnounced = false;
    return {std::exchange(m_news.messages, {}), m_news.fault, m_news.isOver, m_news.isSilent, m_news.milliseconds};
}

void Connection::send(Packet packet) {
    const std::scoped_lock lock(m_mutex);
    if (m_news.fault || m_news.isOver) {
        return;
    }
    m_outbox.push_back(std::move(packet));
    if (m_outbox.size() == 1) {
        onLine(&Line::write);
    }
}

void Connection::sendAside(Packet packet) {
    onLine([packet = std::move(packet)](Line& line) { line.channel().writeAside(packet); });
}

void Connection::cancelAside() {
    onLine([](Line& line) { line.channel().cancelAside(); });
}

void Connection::setBrisk(bool isBrisk) {
    if (std::exchange(m_isBrisk, isBrisk) != isBrisk) {
        onLine([isBrisk](Line& line) { line.channel().setBrisk(isBrisk); });
    }
}

void Connection::close(Reason reason) {
    m_isClosing = true;
    onLine([reason](Line& line) { line.close(reason); });
}

void Connection::abort() {
    onLine(&Line::end);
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
