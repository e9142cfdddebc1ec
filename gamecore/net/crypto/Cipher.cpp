#include "gamecore/net/crypto/Cipher.h"

#include "gamecore/net/crypto/Secrets.h"
#include "gamecore/net/crypto/Sodium.h"

#include <QtEndian>

#include <limits>

namespace gridfire::net {
namespace {

constexpr std::size_t counterBytes = sizeof(quint32);
static_assert(Cipher::overheadBytes == counterBytes + crypto_aead_chacha20poly1305_ietf_ABYTES);

Bytes<32> keyOfSender(const CPace::Outcome& handshake, bool isInitiator) {
    // The function takes 32 bytes as its master key, which are the first half of the handshake's hash.
    Bytes<32> key{};
    crypto_kdf_derive_from_key(key.data(), key.size(), isInitiator ? 1 : 2, "gridfire", handshake.key.data());
    return key;
}

auto nonceOf(quint32 counter) {
    Bytes<crypto_aead_chacha20poly1305_ietf_NPUBBYTES> nonce{};
    qToLittleEndian<quint64>(counter, &nonce[4]);
    return nonce;
}

} // namespace

Cipher::Cipher(const CPace::Outcome& handshake, CPace::Role role) {
    startSodium();
    m_sendKey = keyOfSender(handshake, role == CPace::Role::Initiator);
    m_receiveKey = keyOfSender(handshake, role != CPace::Role::Initiator);
}

Cipher::~Cipher() {
    wipe(m_sendKey);
    wipe(m_receiveKey);
}

std::optional<std::string> Cipher::seal(std::string_view plain) {
    if (m_sent > std::numeric_limits<quint32>::max()) {
        return std::nullopt;
    }
    const auto counter = static_cast<quint32>(m_sent++);
    std::string sealed(plain.size() + overheadBytes, '\0');
    qToLittleEndian(counter, sealed.data());
    crypto_aead_chacha20poly1305_ietf_encrypt(writableData(sealed) + counterBytes, nullptr, unsignedData(plain),
                                              plain.size(), nullptr, 0, nullptr, nonceOf(counter).data(),
                                              m_sendKey.data());
    return sealed;
}

std::optional<std::string> Cipher::open(std::string_view sealed) {
    if (sealed.size() < overheadBytes) {
        return std::nullopt;
    }
    // Bit N of m_seen stands for the counter that is N before the newest.
    const auto counter = qFromLittleEndian<quint32>(sealed.data());
    const std::uint64_t next = std::max(m_nextExpected, std::uint64_t{counter} + 1);
    const std::uint64_t age = next - 1 - counter;
    if (counter < m_nextExpected && (age >= m_seen.size() || m_seen[age])) {
        return std::nullopt;
    }
    const std::string_view body = sealed.substr(counterBytes);
    std::string plain(sealed.size() - overheadBytes, '\0');
    if (crypto_aead_chacha20poly1305_ietf_decrypt(writableData(plain), nullptr, nullptr, unsignedData(body),
                                                  body.size(), nullptr, 0, nonceOf(counter).data(),
                                                  m_receiveKey.data()) != 0) {
        return std::nullopt;
    }
    m_seen <<= next - m_nextExpected;
    m_seen.set(age);
    m_nextExpected = next;
    return plain;
}

} // namespace gridfire::net
