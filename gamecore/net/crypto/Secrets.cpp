#include "gamecore/net/crypto/Secrets.h"

#include "gamecore/net/crypto/Sodium.h"

namespace gridfire::net {
namespace {

Bytes<crypto_generichash_KEYBYTES> blake2bOf(std::string_view text) {
    startSodium();
    Bytes<crypto_generichash_KEYBYTES> digest{};
    crypto_generichash(digest.data(), digest.size(), unsignedData(text), text.size(), nullptr, 0);
    return digest;
}

} // namespace

void fillRandomly(std::span<std::uint8_t> bytes) {
    startSodium();
    randombytes_buf(bytes.data(), bytes.size());
}

Bytes<16> keyedHash(std::string_view key, std::string_view text) {
    // BLAKE2b itself takes no key of over 64 bytes.
    const auto fitted = blake2bOf(key);
    Bytes<16> hash{};
    crypto_generichash(hash.data(), hash.size(), unsignedData(text), text.size(), fitted.data(), fitted.size());
    return hash;
}

bool isSameSecret(std::string_view given, std::string_view secret) {
    // Digests have one length, so no comparison ends early because the lengths differ.
    return crypto_verify_32(blake2bOf(given).data(), blake2bOf(secret).data()) == 0;
}

} // namespace gridfire::net
