#pragma once

#include "gamecore/net/line/Handshake.h"
#include "gamecore/net/reach/Pathfinder.h"

#include <list>
#include <set>

class QHostInfo;

namespace gridfire::net {

/// Where a server is, and what its client has to show there.
struct Destination {
    /// Without it, the invitation's ways are tried.
    std::optional<HostAndPort> place;
    std::optional<Invitation> invitation;
    std::string password;
    /// Otherwise a server that says that it has no password is joined without one.
    bool insistsOnPassword = false;
};

/// Finds a way to a server, and does the client's side of the handshake. It lives on the socket's thread.
class Dialer {
public:
    struct Success {
        Endpoint server;
        ServerId id;
        Credential credential = Credential::None;
        CPace::Outcome keys;
    };

    struct Failure {
        Reason reason;
        /// The server's computer says that nothing listens on the port.
        bool wasRefused = false;
    };

    /// It is called once, from the event loop, and must not destroy the dialer.
    using Done = std::function<void(const std::expected<Success, Failure>&)>;

    /// The socket is bound, and it and the clock outlive this.
    Dialer(Socket& socket, Clock& clock, Destination destination, Done done);
    ~Dialer();

    void receive(const Path& from, std::string_view datagram);

private:
    void takeAddresses(const QHostInfo& info);
    void knockAt(Ways ways);
    void watchForRefusal(const Endpoint& endpoint);
    /// Gives up if no way is left.
    void ruleOut(const Endpoint& endpoint);
    Reason whyNoAnswer() const;

    void take(const Endpoint& from, const Challenge& challenge);
    void take(const Endpoint& from, const ServerShare& share);
    void take(const Endpoint& from, const ServerConfirmation& confirmation);
    void take(const Endpoint& from, const WrongSecret& refusal);
    /// Sends the question until it is answered.
    void ask(const HandshakeDatagram& question);
    void onAlarm();
    void finish(const std::expected<Success, Failure>& result);

    Socket& m_socket;
    Clock& m_clock;
    Destination m_destination;
    Done m_done;
    std::unique_ptr<Alarm> m_alarm;
    Time m_giveUpAt;
    Nonce m_nonce = randomBytes<Nonce>();

    QObject m_receiver;
    std::optional<int> m_lookup;
    std::optional<Pathfinder> m_pathfinder;
    bool m_hasRelay = false;
    std::set<Endpoint> m_waysLeft;
    /// Only a connected socket is told that a port is closed.
    std::list<QUdpSocket> m_watchers;
    /// What a server that is not the right one has said.
    std::optional<Reason> m_objection;

    std::optional<Success> m_server;
    std::optional<CPace> m_exchange;
    bool m_hasKeys = false;
    std::string m_question;
};

} // namespace gridfire::net
