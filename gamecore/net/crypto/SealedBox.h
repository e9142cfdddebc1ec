#pragma once

#include "gamecore/net/crypto/Secrets.h"

#include <optional>

namespace gridfire::net {

/// A fresh pair of keys for libsodium's sealed boxes. Anybody can seal a text for the public key, and only this object
/// can open it. That hides the text from those who listen, but does not say who sealed it.
class SealedBox {
public:
    using PublicKey = Bytes<32>;

    SealedBox();
    ~SealedBox();

    const PublicKey& publicKey() const { return m_publicKey; }

    /// Returns nothing for a key that would hide nothing, such as one of zeros.
    static std::optional<std::string> seal(const PublicKey& recipient, std::string_view plain);
    /// Returns nothing for what is damaged, or was sealed for another key.
    std::optional<std::string> open(std::string_view sealed) const;

private:
    PublicKey m_publicKey{};
    Bytes<32> m_secretKey{};
};

} // namespace gridfire::net
