#include "gamecore/net/server/Port.h"

#include "gamecore/net/reach/HostReach.h"
#include "gamecore/net/server/Gate.h"

namespace gridfire::net {

class Port::Switchboard {
public:
    Switchboard(Port& owner, const Options& options)
        : m_owner(owner), m_gate(options.password, {options.secret}),
          m_socket(std::bind_front(&Switchboard::sort, this)),
          m_alarm(owner.m_clock.makeAlarm([this] { m_gate.forgetUnfinished(); })) {}

    Result<Reach> open(const Options& options) {
        if (const Result<> bound = m_socket.bind(options.address, options.port); !bound) {
            return failure(bound.error());
        }
        m_owner.m_number = m_socket.port();
        m_reach.emplace(m_socket, m_owner.m_clock, Invitation{options.secret}.room(),
                        HostReach::Handlers{[this] { m_owner.m_handlers.reachChanged(m_reach->reach()); },
                                            std::bind_front(&Switchboard::receive, this)});
        m_reach->setOptions(options.reach);
        return m_reach->reach();
    }

    void setReachOptions(const ReachOptions& options) {
        m_reach->setOptions(options);
        m_owner.m_handlers.reachChanged(m_reach->reach());
    }

private:
    struct Session {
        Cipher cipher;
        std::shared_ptr<Conduit> conduit;
        /// It is sent again on request, until the client shows that it has it.
        std::string confirmation;
    };

    void sort(const Path& from, std::string_view datagram) {
        if (static_cast<std::uint8_t>(datagram.front()) >= firstRelayKind) {
            m_reach->receive(from, datagram);
        } else {
            receive(from, datagram);
        }
    }

    // No handshake can replace a session, so nothing that is played back or forged can end one.
    void receive(const Path& from, std::string_view datagram) {
        const auto found = m_sessions.find(keyOf(from));
        if (found == m_sessions.end()) {
            shakeHands(from, datagram);
            return;
        }
        Session& session = found->second;
        if (std::optional<std::string> plain = openDatagram(session.cipher, datagram)) {
            session.confirmation.clear();
            session.conduit->put(std::move(*plain), m_owner.m_clock.now());
        } else if (!session.confirmation.empty()) {
            const std::optional<HandshakeDatagram> question = decodeHandshake(datagram);
            if (question && std::holds_alternative<ClientConfirmation>(*question)) {
                send(from, session.confirmation);
            }
        }
    }

    void shakeHands(const Path& from, std::string_view datagram) {
        const std::optional<HandshakeDatagram> question = decodeHandshake(datagram);
        const Gate::Outcome outcome =
            question ? m_gate.receive(from, *question, m_owner.m_clock.now()) : Gate::Outcome();
        if (!outcome.answer.empty()) {
            send(from, outcome.answer);
            m_alarm->setFor(m_owner.m_clock.now() + (2 * handshakeTime));
        }
        if (outcome.wrongCredential && *outcome.wrongCredential != Credential::None) {
            m_owner.m_handlers.refused(from.peer, *outcome.wrongCredential == Credential::Password
                                                      ? Reason::WrongPassword
                                                      : Reason::WrongInvitation);
        }
        if (outcome.entry) {
            const auto outlet = [&owner = m_owner, key = keyOf(from)](std::optional<std::string> plain) {
                owner.m_thread.post([&owner, key, plain = std::move(plain)] { owner.m_switchboard->pass(key, plain); });
            };
            const auto conduit = std::make_shared<Conduit>(from, outcome.entry->credential, outlet);
            m_sessions.emplace(keyOf(from),
                               Session{{outcome.entry->keys, CPace::Role::Responder}, conduit, outcome.answer});
            m_owner.m_handlers.arrived(conduit);
        }
    }

    void pass(const PeerKey& key, const std::optional<std::string>& plain) {
        const auto found = m_sessions.find(key);
        if (found == m_sessions.end()) {
            return;
        }
        if (!plain) {
            m_sessions.erase(found);
        } else if (const std::optional<std::string> sealed = sealDatagram(found->second.cipher, *plain)) {
            send(found->second.conduit->path(), *sealed);
        }
    }

    void send(const Path& to, std::string_view datagram) {
        if (to.isRelayed) {
            m_reach->sendRelayed(to, datagram);
        } else {
            m_socket.send(to, datagram);
        }
    }

    Port& m_owner;
    Gate m_gate;
    Socket m_socket;
    std::unique_ptr<Alarm> m_alarm;
    std::optional<HostReach> m_reach;
    std::map<PeerKey, Session> m_sessions;
};

Port::Port(Clock& clock, Handlers handlers) : m_clock(clock), m_handlers(std::move(handlers)) {}

Port::~Port() {
    m_thread.post([this] { m_switchboard.reset(); });
    m_thread.quit();
}

Result<Reach> Port::open(const Options& options) {
    return m_thread.ask([&] {
        m_switchboard = std::make_unique<Switchboard>(*this, options);
        return m_switchboard->open(options);
    });
}

void Port::setReachOptions(const ReachOptions& options) {
    m_thread.post([this, options] { m_switchboard->setReachOptions(options); });
}

} // namespace gridfire::net
