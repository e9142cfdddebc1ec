#pragma once

#include "gamecore/net/crypto/CPace.h"

#include <bitset>

namespace gridfire::net {

/// Seals and opens the datagrams of one connection with ChaCha20-Poly1305, as WireGuard does: each direction has its
/// own key, a counter is the nonce, and a sliding window refuses what has been opened before.
class Cipher {
public:
    /// The counter and the tag.
    static constexpr std::size_t overheadBytes = 4 + 16;

    Cipher(const CPace::Outcome& handshake, CPace::Role role);
    ~Cipher();

    /// Returns the counter and the ciphertext with its tag. It returns nothing once the counter is used up.
    std::optional<std::string> seal(std::string_view plain);
    /// Returns nothing for what is forged, damaged, repeated or too old. Such a datagram changes nothing.
    std::optional<std::string> open(std::string_view sealed);

private:
    using Key = std::array<std::uint8_t, 32>;

    Key m_sendKey{};
    Key m_receiveKey{};
    std::uint64_t m_sent = 0;
    std::uint64_t m_nextExpected = 0;
    std::bitset<1024> m_seen;
};

} // namespace gridfire::net
