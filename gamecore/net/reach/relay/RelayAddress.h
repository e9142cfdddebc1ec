#pragma once

#include "gamecore/net/line/Socket.h"
#include "gamecore/net/reach/relay/RelayMessages.h"

#include <QObject>

namespace gridfire::net::relay {

/// Looks up a relay's name without blocking, and greets it. IPv4 goes first, because punching needs a host and its
/// guest to meet by the same protocol, and nearly everybody has that one.
class RelayAddress {
public:
    /// The socket outlives this.
    RelayAddress(Socket& socket, HostAndPort name);

    /// Greets the best address, or all of them if the last greeting had no answer. The first greeting looks the name
    /// up.
    void greet(const Nonce& nonce);
    /// Whether that may be the relay, which then counts as having answered.
    bool recognises(const Endpoint& endpoint);
    /// The next greeting also looks the name up again, since the relay may have moved.
    void doubt() { m_isDoubted = true; }

    /// Whether the name has given an address so far.
    bool isKnown() const { return !m_endpoints.empty(); }
    /// Whether a look-up has ended, and there is still no address.
    bool isUnknown() const { return m_wasLookedUp && !isKnown(); }

private:
    void lookUp();
    void sendGreeting();

    Socket& m_socket;
    HostAndPort m_name;
    Nonce m_nonce{};
    std::vector<Endpoint> m_endpoints;
    bool m_isDoubted = true;
    bool m_isLookingUp = false;
    bool m_wasLookedUp = false;
    bool m_isUnanswered = false;
    QObject m_lookupReceiver;
};

} // namespace gridfire::net::relay
