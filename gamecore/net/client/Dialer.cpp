#include "gamecore/net/client/Dialer.h"

#include <QHostInfo>
#include <QNetworkProxy>

namespace gridfire::net {
namespace {

constexpr std::chrono::milliseconds repeatGap{250};

} // namespace

Dialer::Dialer(Socket& socket, Clock& clock, Destination destination, Done done)
    : m_socket(socket), m_clock(clock), m_destination(std::move(destination)), m_done(std::move(done)),
      m_alarm(clock.makeAlarm([this] { onAlarm(); })),
      m_giveUpAt(clock.now() + (m_destination.place ? handshakeTime : pathfindingTime)) {
    m_alarm->setFor(m_giveUpAt);
    if (!m_destination.place) {
        knockAt(m_destination.invitation.value_or(Invitation()).ways);
        return;
    }
    const QString host = QString::fromStdString(m_destination.place->host);
    if (const QHostAddress address(host); !address.isNull()) {
        knockAt({{Endpoint::of(address, m_destination.place->port)}});
    } else {
        m_lookup = QHostInfo::lookupHost(host, &m_receiver, [this](const QHostInfo& info) { takeAddresses(info); });
    }
}

Dialer::~Dialer() {
    if (m_lookup) {
        QHostInfo::abortHostLookup(*m_lookup);
    }
}

void Dialer::takeAddresses(const QHostInfo& info) {
    m_lookup.reset();
    Ways ways;
    for (const QHostAddress& address : info.addresses().mid(0, Ways::maxDirect)) {
        ways.direct.push_back(Endpoint::of(address, m_destination.place->port));
    }
    if (ways.direct.empty()) {
        finish(std::unexpected(Failure{Reason::UnknownHost}));
    } else if (m_done) {
        knockAt(std::move(ways));
    }
}

void Dialer::knockAt(Ways ways) {
    m_hasRelay = ways.relay.has_value();
    m_waysLeft = {ways.direct.begin(), ways.direct.end()};
    if (!m_hasRelay) {
        std::ranges::for_each(m_waysLeft, std::bind_front(&Dialer::watchForRefusal, this));
    }
    const RoomId room = m_destination.invitation ? m_destination.invitation->room() : RoomId();
    m_pathfinder.emplace(m_socket, m_clock, std::move(ways), room,
                         encodeHandshake(Knock{.nonce = m_nonce, .room = room}));
}

void Dialer::watchForRefusal(const Endpoint& endpoint) {
    QUdpSocket& watcher = m_watchers.emplace_back();
    watcher.setProxy(QNetworkProxy::NoProxy);
    QObject::connect(&watcher, &QUdpSocket::readyRead, &m_receiver, [this, &watcher, endpoint] {
        char ignored = 0;
        if (watcher.readDatagram(&ignored, 1) < 0 && watcher.error() == QAbstractSocket::ConnectionRefusedError) {
            ruleOut(endpoint);
        }
    });
    // A server takes this for rubbish, and does not answer.
    QObject::connect(&watcher, &QUdpSocket::connected, &m_receiver, [&watcher] { watcher.write(&sealedKind, 1); });
    watcher.connectToHost(endpoint.address(), endpoint.port);
}

void Dialer::ruleOut(const Endpoint& endpoint) {
    m_waysLeft.erase(endpoint);
    if (m_waysLeft.empty() && !m_hasRelay && !m_server) {
        finish(std::unexpected(Failure{whyNoAnswer(), !m_objection}));
    }
}

Reason Dialer::whyNoAnswer() const {
    if (m_server) {
        // A server leaves a confirmation unanswered while it slows guesses from this address.
        return m_hasKeys && m_server->credential == Credential::Password ? Reason::GuessesSlowed : Reason::TimedOut;
    }
    return m_objection.value_or(m_destination.place ? Reason::NoServer : m_pathfinder->failure());
}

void Dialer::receive(const Path& from, std::string_view datagram) {
    if (!m_done || !m_pathfinder) {
        return;
    }
    if (static_cast<std::uint8_t>(datagram.front()) >= firstRelayKind) {
        m_pathfinder->receive(from, datagram);
    } else if (const std::optional<HandshakeDatagram> answer = decodeHandshake(datagram)) {
        std::visit(
            [&](const auto& each) {
                if constexpr (requires { take(from.peer, each); }) {
                    if (each.nonce == m_nonce && (!m_server || m_server->server == from.peer)) {
                        take(from.peer, each);
                    }
                }
            },
            *answer);
    }
}

// An address of the host's own network may be somebody else's server here, so an objection rules out only that way.
void Dialer::take(const Endpoint& from, const Challenge& challenge) {
    if (m_server) {
        return;
    }
    if (challenge.version != protocolVersion || challenge.isOtherRoom) {
        m_objection = challenge.version != protocolVersion ? Reason::OtherVersion : Reason::WrongInvitation;
        if (m_destination.place) {
            m_waysLeft.clear();
        }
        ruleOut(from);
        return;
    }
    if (m_destination.insistsOnPassword && !challenge.hasPassword) {
        finish(std::unexpected(Failure{Reason::WrongPassword}));
        return;
    }
    m_pathfinder->settleOn(from);
    m_server = Success{from, challenge.server};
    m_giveUpAt = m_clock.now() + handshakeTime;
    std::string secret;
    if (m_destination.invitation) {
        m_server->credential = Credential::Invitation;
        secret = viewOf(m_destination.invitation->secret);
    } else if (challenge.hasPassword && !m_destination.password.empty()) {
        m_server->credential = Credential::Password;
        secret = secretOfPassword(m_destination.password);
    }
    ClientShare share{m_nonce, challenge.cookie, m_server->credential};
    share.share = m_exchange.emplace(CPace::Role::Initiator, inputsOf(share, challenge.server, secret)).share();
    ask(share);
}

void Dialer::take(const Endpoint& /*from*/, const ServerShare& share) {
    if (const std::optional<CPace::Outcome> keys =
            m_exchange && !m_hasKeys ? m_exchange->finish(share.share) : std::nullopt) {
        m_hasKeys = true;
        m_server->keys = *keys;
        ask(ClientConfirmation{m_nonce, share.share, keys->initiatorTag});
    }
}

void Dialer::take(const Endpoint& /*from*/, const ServerConfirmation& confirmation) {
    if (m_hasKeys && isSameSecret(viewOf(confirmation.tag), viewOf(m_server->keys.responderTag))) {
        finish(*m_server);
    }
}

void Dialer::take(const Endpoint& /*from*/, const WrongSecret& /*refusal*/) {
    constexpr std::array reasons{Reason::BadServer, Reason::WrongPassword, Reason::WrongInvitation};
    if (m_hasKeys) {
        finish(std::unexpected(Failure{reasons.at(std::to_underlying(m_server->credential))}));
    }
}

void Dialer::ask(const HandshakeDatagram& question) {
    m_question = encodeHandshake(question);
    onAlarm();
}

void Dialer::onAlarm() {
    const Time now = m_clock.now();
    if (now >= m_giveUpAt) {
        finish(std::unexpected(Failure{m_lookup ? Reason::UnknownHost : whyNoAnswer()}));
        return;
    }
    m_socket.send({m_server->server}, m_question);
    m_alarm->setFor(std::min(now + repeatGap, m_giveUpAt));
}

void Dialer::finish(const std::expected<Success, Failure>& result) {
    m_alarm->cancel();
    if (const Done done = std::exchange(m_done, nullptr)) {
        done(result);
    }
}

} // namespace gridfire::net
