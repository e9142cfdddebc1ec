#include "gamecore/net/crypto/SealedBox.h"

#include "gamecore/net/crypto/Sodium.h"

namespace gridfire::net {

SealedBox::SealedBox() {
    startSodium();
    crypto_box_keypair(m_publicKey.data(), m_secretKey.data());
}

SealedBox::~SealedBox() {
    wipe(m_secretKey);
}

std::optional<std::string> SealedBox::seal(const PublicKey& recipient, std::string_view plain) {
    startSodium();
    std::string sealed(plain.size() + crypto_box_SEALBYTES, '\0');
    if (crypto_box_seal(writableData(sealed), unsignedData(plain), plain.size(), recipient.data()) != 0) {
        return std::nullopt;
    }
    return sealed;
}

std::optional<std::string> SealedBox::open(std::string_view sealed) const {
    if (sealed.size() < crypto_box_SEALBYTES) {
        return std::nullopt;
    }
    std::string plain(sealed.size() - crypto_box_SEALBYTES, '\0');
    if (crypto_box_seal_open(writableData(plain), unsignedData(sealed), sealed.size(), m_publicKey.data(),
                             m_secretKey.data()) != 0) {
        return std::nullopt;
    }
    return plain;
}

} // namespace gridfire::net
