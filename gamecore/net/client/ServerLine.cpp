#include "gamecore/net/client/ServerLine.h"

#include "gamecore/net/line/Channel.h"
#include "gamecore/net/wire/Frames.h"

namespace gridfire::net {

namespace {

/// A flood of tiny frames takes more memory than their bytes do.
std::size_t memoryOf(const std::string& frame) {
    constexpr std::size_t overheadBytes = 32;
    return overheadBytes + frame.size();
}

} // namespace

class ServerLine::Worker {
public:
    Worker(ServerLine& owner, Clock& clock, Destination destination, const QHostAddress& from)
        : m_owner(owner), m_clock(clock), m_socket(std::bind_front(&Worker::receive, this)) {
        if (m_socket.bind(from, 0)) {
            m_dialer.emplace(m_socket, clock, std::move(destination), std::bind_front(&Worker::connect, this));
        } else {
            connect(std::unexpected(Dialer::Failure{Reason::NoServer}));
        }
    }

    void write(std::string_view bytes) {
        if (m_channel) {
            m_channel->write(bytes);
        }
    }

    void close() {
        if (m_channel) {
            m_channel->close();
        }
    }

private:
    void connect(const std::expected<Dialer::Success, Dialer::Failure>& result) {
        post(m_receiver, [this] { m_dialer.reset(); });
        if (result) {
            m_server = result->server;
            m_cipher.emplace(result->keys, CPace::Role::Initiator);
            m_channel.emplace(Channel::End::Client, m_clock,
                              Channel::Handlers{std::bind_front(&Worker::send, this),
                                                std::bind_front(&Worker::read, this), [this] { report(); }});
        }
        const std::scoped_lock lock(m_owner.m_mutex);
        m_owner.m_status =
            result ? Status{result->server, result->id, result->credential} : Status{.failure = result.error()};
        m_owner.announce();
    }

    void send(const std::string& plain) {
        if (const std::optional<std::string> sealed = sealDatagram(*m_cipher, plain)) {
            m_socket.send({m_server}, *sealed);
        }
    }

    void receive(const Path& from, std::string_view datagram) {
        if (m_channel) {
            if (const std::optional<std::string> plain = openDatagram(*m_cipher, datagram)) {
                m_channel->receive(*plain);
            }
        } else if (m_dialer) {
            m_dialer->receive(from, datagram);
        }
    }

    void read(Channel::Lane lane, std::string_view bytes) {
        if (m_hasReadRubbish) {
            return;
        }
        FrameReader& reader = m_readers.at(std::to_underlying(lane));
        reader.add(bytes);
        while (std::optional<std::string> frame = m_hasReadRubbish ? std::nullopt : reader.next()) {
            if (*frame == m_ping) {
                std::string answer;
                writeFrame(answer, encode(Pong()));
                write(answer);
            } else {
                keep(std::move(*frame));
            }
        }
        if (reader.hasFailed()) {
            keep({});
        }
        const std::scoped_lock lock(m_owner.m_mutex);
        m_owner.m_status.bytesReceived += bytes.size();
        m_owner.announce();
    }

    void keep(std::string frame) {
        const std::scoped_lock lock(m_owner.m_mutex);
        m_owner.m_unreadBytes += memoryOf(frame);
        m_hasReadRubbish = frame.empty() || m_owner.m_unreadBytes > maxUnreadBytes;
        m_owner.m_frames.push_back(m_hasReadRubbish ? std::string() : std::move(frame));
    }

    void report() {
        using State = Channel::State;
        const State state = m_channel->state();
        if (std::exchange(m_reported, state) == state) {
            return;
        }
        const std::scoped_lock lock(m_owner.m_mutex);
        m_owner.m_status.isSilent = state == State::Silent;
        if (m_channel->isOver()) {
            const Reason lost = state == State::Stalled ? Reason::Stalled : Reason::ConnectionLost;
            m_owner.m_status.failure = {state == State::Garbled ? Reason::BadServer : lost};
        }
        m_owner.announce();
    }

    ServerLine& m_owner;
    Clock& m_clock;
    QObject m_receiver;
    Socket m_socket;
    std::optional<Dialer> m_dialer;
    Endpoint m_server;
    std::optional<Cipher> m_cipher;
    std::optional<Channel> m_channel;
    Channel::State m_reported = Channel::State::Open;
    std::array<FrameReader, 2> m_readers{FrameReader(FrameReader::From::Server),
                                         FrameReader(FrameReader::From::Server)};
    bool m_hasReadRubbish = false;
    std::string m_ping = encode(Ping());
};

ServerLine::ServerLine(QObject& owner, Clock& clock, Destination destination, std::function<void()> changed,
                       const QHostAddress& from)
    : m_owner(owner), m_changed(std::make_shared<std::function<void()>>(std::move(changed))) {
    m_thread->ask([&] { m_worker = std::make_unique<Worker>(*this, clock, std::move(destination), from); });
}

ServerLine::~ServerLine() {
    hangUp();
}

ServerLine::Status ServerLine::status() const {
    const std::scoped_lock lock(m_mutex);
    return m_status;
}

std::optional<ServerMessage> ServerLine::next() {
    std::unique_lock lock(m_mutex);
    if (m_hasReadRubbish || m_frames.empty()) {
        return std::nullopt;
    }
    const std::string frame = std::move(m_frames.front());
    m_frames.pop_front();
    m_unreadBytes -= memoryOf(frame);
    lock.unlock();
    std::optional<ServerMessage> message = decodeFromServer(frame);
    m_hasReadRubbish = !message;
    return message;
}

void ServerLine::write(ClientMessage message) {
    std::string bytes;
    writeFrame(bytes, encode(std::move(message)));
    writeBytes(std::move(bytes));
}

void ServerLine::writeBytes(std::string bytes) {
    if (m_thread) {
        m_thread->post([this, bytes = std::move(bytes)] { m_worker->write(bytes); });
    }
}

void ServerLine::hangUp() {
    if (m_thread) {
        m_thread->ask([this] { std::exchange(m_worker, nullptr)->close(); });
        m_thread->quit();
        m_thread.reset();
        *m_changed = nullptr;
    }
}

void ServerLine::announce() {
    if (!m_isAnnounced->exchange(true)) {
        post(m_owner, [changed = m_changed, isAnnounced = m_isAnnounced] {
            *isAnnounced = false;
            // The call may hang up, so it runs on a copy.
            if (const std::function<void()> call = *changed) {
                call();
            }
        });
    }
}

} // namespace gridfire::net
