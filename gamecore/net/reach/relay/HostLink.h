#pragma once

#include "gamecore/net/crypto/Cipher.h"
#include "gamecore/net/line/Socket.h"
#include "gamecore/net/reach/relay/RelayMessages.h"

namespace gridfire::net::relay {

/// One end of the line between a host and a relay. It is encrypted on its own account, so that nobody who listens can
/// speak for either. What it carries for the game is ciphertext already.
class HostLink {
public:
    /// The two share no secret. The nonce is that of the host's greeting.
    static CPace::Inputs handshakeInputs(const Nonce& nonce);

    /// The socket outlives this.
    HostLink(Socket& socket, const Path& path, const CPace::Outcome& handshake, CPace::Role role);

    const Endpoint& peer() const { return m_path.peer; }

    void send(SealedMessage message);
    /// Returns nothing unless the other end has sent it, and it comes for the first time.
    std::optional<SealedMessage> open(const Endpoint& from, const Sealed& sealed);

private:
    Socket& m_socket;
    Path m_path;
    Cipher m_cipher;
};

} // namespace gridfire::net::relay
