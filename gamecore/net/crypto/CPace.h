#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace gridfire::net {

/// One side of CPace, the CFRG's password-authenticated key exchange, with ristretto255 and SHA-512. Both sides get the
/// same fresh key only if they have the same secret. Whoever listens learns nothing by which to try secrets, and
/// whoever takes part can try only one. It follows draft-irtf-cfrg-cpace-21, as initiator and responder.
class CPace {
public:
    enum class Role : std::uint8_t { Initiator, Responder };
    using Share = std::array<std::uint8_t, 32>;
    using Scalar = std::array<std::uint8_t, 32>;
    using Tag = std::array<std::uint8_t, 32>;

    /// The specification calls these PRS, CI, sid, ADa and ADb.
    struct Inputs {
        std::string secret;
        std::string channel;
        std::string session;
        std::string initiatorData;
        std::string responderData;
    };

    struct Outcome {
        /// The specification's ISK.
        std::array<std::uint8_t, 64> key{};
        /// Each side proves with its tag that it has the key.
        Tag initiatorTag{};
        Tag responderTag{};
    };

    /// Only the test of the published vectors gives a scalar.
    CPace(Role role, Inputs inputs, const std::optional<Scalar>& scalar = {});
    ~CPace();

    const Share& share() const { return m_share; }
    /// Returns nothing if the other side's share is no valid point.
    std::optional<Outcome> finish(const Share& theirs) const;

private:
    Role m_role;
    Inputs m_inputs;
    Scalar m_scalar{};
    Share m_share{};
};

} // namespace gridfire::net
