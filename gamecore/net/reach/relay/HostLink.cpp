#include "gamecore/net/reach/relay/HostLink.h"

#include "gamecore/net/crypto/Secrets.h"

namespace gridfire::net::relay {

CPace::Inputs HostLink::handshakeInputs(const Nonce& nonce) {
    return {.channel = "Gridfire relay", .session = std::string(viewOf(nonce))};
}

HostLink::HostLink(Socket& socket, const Path& path, const CPace::Outcome& handshake, CPace::Role role)
    : m_socket(socket), m_path(path), m_cipher(handshake, role) {}

void HostLink::send(SealedMessage message) {
    if (std::optional<std::string> bytes = m_cipher.seal(encodeSealed(std::move(message)))) {
        m_socket.send(m_path, encode(Sealed{std::move(*bytes)}));
    }
}

std::optional<SealedMessage> HostLink::open(const Endpoint& from, const Sealed& sealed) {
    const std::optional<std::string> plain = from == peer() ? m_cipher.open(sealed.bytes) : std::nullopt;
    return plain ? decodeSealed(*plain) : std::nullopt;
}

} // namespace gridfire::net::relay
