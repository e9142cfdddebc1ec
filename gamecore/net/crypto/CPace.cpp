#include "gamecore/net/crypto/CPace.h"

#include "gamecore/net/crypto/Secrets.h"
#include "gamecore/net/crypto/Sodium.h"

namespace gridfire::net {
namespace {

using Sha512 = Bytes<crypto_hash_sha512_BYTES>;

/// The specification's lv_cat: each part follows its length in LEB128.
std::string withLengths(std::initializer_list<std::string_view> parts) {
    std::string joined;
    for (const std::string_view part : parts) {
        std::size_t length = part.size();
        for (; length >= 0x80; length >>= 7) {
            joined += static_cast<char>(0x80 | (length & 0x7f));
        }
        joined += static_cast<char>(length);
        joined += part;
    }
    return joined;
}

Sha512 sha512Of(std::initializer_list<std::string_view> parts) {
    crypto_hash_sha512_state state;
    crypto_hash_sha512_init(&state);
    for (const std::string_view part : parts) {
        crypto_hash_sha512_update(&state, unsignedData(part), part.size());
    }
    Sha512 hash{};
    crypto_hash_sha512_final(&state, hash.data());
    return hash;
}

/// HMAC-SHA-512, cut to 256 bits.
CPace::Tag confirmationOf(const Sha512& key, std::string_view message) {
    crypto_auth_hmacsha512256_state state;
    crypto_auth_hmacsha512256_init(&state, key.data(), key.size());
    crypto_auth_hmacsha512256_update(&state, unsignedData(message), message.size());
    CPace::Tag tag{};
    crypto_auth_hmacsha512256_final(&state, tag.data());
    return tag;
}

CPace::Share generatorOf(const CPace::Inputs& inputs) {
    // Zeros fill the hash's first block, so that the secret shares it with nothing that the other side chooses.
    constexpr std::size_t blockBytes = 128;
    const std::string head = withLengths({"CPaceRistretto255", inputs.secret});
    const std::string padding(blockBytes - std::min(blockBytes, head.size() + 1), '\0');
    const Sha512 hash = sha512Of({head, withLengths({padding, inputs.channel, inputs.session})});
    CPace::Share generator{};
    crypto_core_ristretto255_from_hash(generator.data(), hash.data());
    return generator;
}

/// The specification's scalar_mult_vfy. It returns nothing in place of the neutral element.
std::optional<CPace::Share> productOf(const CPace::Scalar& scalar, const CPace::Share& point) {
    // Ristretto255 refuses an encoding whose top bit is set, but libsodium 1.0.18 overlooks that bit.
    CPace::Share product{};
    if (point.back() >= 0x80 || crypto_scalarmult_ristretto255(product.data(), scalar.data(), point.data()) != 0) {
        return std::nullopt;
    }
    return product;
}

} // namespace

CPace::CPace(Role role, Inputs inputs, const std::optional<Scalar>& scalar)
    : m_role(role), m_inputs(std::move(inputs)) {
    startSodium();
    if (scalar) {
        m_scalar = *scalar;
    } else {
        crypto_core_ristretto255_scalar_random(m_scalar.data());
    }
    m_share = productOf(m_scalar, generatorOf(m_inputs)).value_or(Share{});
    wipe(m_inputs.secret);
}

CPace::~CPace() {
    wipe(m_scalar);
}

std::optional<CPace::Outcome> CPace::finish(const Share& theirs) const {
    std::optional<Share> point = productOf(m_scalar, theirs);
    if (!point) {
        return std::nullopt;
    }
    const bool isInitiator = m_role == Role::Initiator;
    const std::string first = withLengths({viewOf(isInitiator ? m_share : theirs), m_inputs.initiatorData});
    const std::string second = withLengths({viewOf(isInitiator ? theirs : m_share), m_inputs.responderData});
    std::string shared = withLengths({"CPaceRistretto255_ISK", m_inputs.session, viewOf(*point)});

    Outcome outcome{.key = sha512Of({shared, first, second})};
    Sha512 tagKey = sha512Of({"CPaceMac", m_inputs.session, viewOf(outcome.key)});
    outcome.initiatorTag = confirmationOf(tagKey, first);
    outcome.responderTag = confirmationOf(tagKey, second);
    wipe(*point);
    wipe(shared);
    wipe(tagKey);
    return outcome;
}

} // namespace gridfire::net
