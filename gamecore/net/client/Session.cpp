#include "gamecore/net/client/Session.h"

#include "gamecore/net/wire/SocketOptions.h"

#include <QHostAddress>
#include <QNetworkProxy>

namespace gridfire::net {
namespace {

constexpr std::chrono::seconds retryGap{1};
/// A computer that keeps saying that nobody listens has lost its server.
constexpr int maxRefusals = 4;
constexpr int readBufferBytes = 64 << 10;

} // namespace

Client::Session::Session(Client& client, const Catalog& catalog, Clock& clock)
    : m_client(client), m_catalog(catalog), m_clock(clock), m_alarm(clock.makeAlarm([this] { ring(); })) {}

Client::Session::~Session() {
    leave();
}

void Client::Session::join(JoinRequest request) {
    leave();
    m_request = std::move(request);
    // One too many is enough to be told that the game is full.
    m_request.people.resize(std::min<std::size_t>(m_request.people.size(), maxSeats + 1));
    m_returnToken.clear();
    m_state = State::Joining;
    dial();
}

void Client::Session::leave() {
    if (m_line && m_line->socket->state() == QAbstractSocket::ConnectedState) {
        write(Leave());
        // What is left unread would turn the close into a reset, which could overtake that.
        m_line->socket->readAll();
        m_line->socket->waitForReadyRead(0);
    }
    hangUp();
    forgetMatch();
    m_state = State::Idle;
}

void Client::Session::send(ClientMessage message) {
    if (m_state == State::Joined) {
        write(std::move(message));
    }
}

void Client::Session::ring() {
    if (m_line) {
        lose(m_line->socket->state() == QAbstractSocket::ConnectedState ? Reason::TimedOut : Reason::NoServer);
    } else if (now() >= m_giveUpAt) {
        end(m_interruption);
    } else {
        dial();
    }
}

void Client::Session::dial() {
    m_line = std::make_shared<Line>(new QTcpSocket(&m_client));
    QTcpSocket* socket = m_line->socket;
    socket->setProxy(QNetworkProxy::NoProxy);
    socket->setReadBufferSize(readBufferBytes);
    // Queued, so that no signal of the client comes from within a call, and a slot may run an event loop of its own.
    const auto on = [&](auto signal, auto slot) {
        connect(
            socket, signal, &m_client,
            [line = std::weak_ptr(m_line), this, slot] {
                if (m_line && line.lock() == m_line) {
                    slot();
                }
            },
            Qt::QueuedConnection);
    };
    on(&QTcpSocket::connected, [this] { sayHello(); });
    on(&QTcpSocket::readyRead, [this] { read(); });
    on(&QTcpSocket::errorOccurred, [this] {
        const std::shared_ptr<Line> line = m_line;
        read();
        if (line == m_line) {
            m_refusals = line->socket->error() == QAbstractSocket::ConnectionRefusedError ? m_refusals + 1 : 0;
            lose(line->hasConnected ? Reason::ConnectionLost : Reason::NoServer);
        }
    });
    m_alarm->setFor(m_state == State::Returning ? std::min(now() + handshakeTime, m_giveUpAt) : now() + handshakeTime);
    socket->connectToHost(m_request.address, m_request.port);
}

void Client::Session::sayHello() {
    m_line->hasConnected = true;
    tuneForPlay(*m_line->socket);
    if (const QHostAddress peer = m_line->socket->peerAddress(); !peer.isNull()) {
        m_request.address = peer.toString(); // a return needs no name server
    }
    write(Hello{.password = m_request.password.empty() ? std::string() : digestOf(m_request.password),
                .hostToken = m_request.hostToken,
                .returnToken = m_returnToken,
                .people = m_request.people,
                .spectatorName = m_request.spectatorName,
                .skipsStillScenes = m_request.skipsStillScenes});
}

void Client::Session::write(ClientMessage message) {
    if (m_line->socket->state() == QAbstractSocket::ConnectedState) {
        std::string bytes;
        writeFrame(bytes, encode(std::move(message)));
        m_line->socket->write(bytes.data(), std::ssize(bytes));
        m_line->socket->flush();
    }
}

// Any signal may lead to another call of this, or to leaving, so the line is looked at anew after each.
void Client::Session::read() {
    const std::shared_ptr<Line> line = m_line;
    if (line->socket->bytesAvailable() > 0) {
        line->reader.add(line->socket->readAll().toStdString());
        if (m_state == State::Joining && line->levelsToCome) {
            m_alarm->setFor(now() + handshakeTime); // large levels may take longer, so long as they are coming
        }
    }
    while (line == m_line) {
        const std::optional<std::string> bytes = line->reader.next();
        if (!bytes && !line->reader.hasFailed()) {
            break;
        }
        const std::optional<ServerMessage> message = bytes ? decodeFromServer(*bytes) : std::nullopt;
        if (const Trouble trouble = message ? receive(*message) : Reason::BadServer) {
            announceScenes();
            if (line == m_line) {
                *trouble == Reason::Stalled ? lose(*trouble) : end(*trouble);
            }
        }
    }
    announceScenes();
}

void Client::Session::lose(Reason reason) {
    hangUp();
    if (m_state == State::Joined) {
        m_state = State::Returning;
        m_interruption = reason;
        m_giveUpAt = maySeatsWaitLong() ? Time::max() : now() + returnTime;
        m_refusals = 0;
        dial();
        Q_EMIT m_client.interrupted(reason);
    } else if (m_state != State::Returning) {
        end(reason);
    } else if (m_refusals >= maxRefusals) {
        end(Reason::HostGone);
    } else {
        m_alarm->setFor(std::min(now() + retryGap, m_giveUpAt));
    }
}

/// A host may pause after the line has broken, so only the server can tell when such a seat has been given up.
bool Client::Session::maySeatsWaitLong() const {
    return m_known.match && m_known.match->latest.status.phase != MatchStatus::Phase::MatchOver &&
           !m_known.lobby.playersAt(m_known.computer).empty() &&
           (m_known.game->info().isCooperative || m_known.lobby.host != ComputerId::None);
}

void Client::Session::hangUp() {
    m_alarm->cancel();
    if (const std::shared_ptr<Line> line = std::exchange(m_line, nullptr)) {
        line->socket->abort();
        line->socket->deleteLater();
    }
}

void Client::Session::end(Reason reason) {
    hangUp();
    forgetMatch();
    m_state = State::Idle;
    Q_EMIT m_client.ended(reason);
}

/// Its feed keeps what it has, and sends no more.
void Client::Session::forgetMatch() {
    if (m_known.match) {
        m_known.match->send = nullptr;
        m_known.match->proceed = nullptr;
    }
    m_hasNewScenes = false;
}

} // namespace gridfire::net
