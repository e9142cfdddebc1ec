#pragma once

#include "gamecore/net/reach/RateLimit.h"
#include "gamecore/net/reach/relay/RelayMessages.h"

namespace gridfire::net::relay {

/// Lets a relay work only for those who have proved their address, and only so often. Its memory does not grow.
class Doorkeeper {
public:
    /// An address may ask so many cheap questions a second.
    static constexpr int questionsPerSecond = 200;

    Doorkeeper();

    /// It is good for one to two minutes.
    Cookie cookieFor(const Endpoint& asker, Time now) const;
    /// The cost is counted in cheap questions.
    bool admits(const Endpoint& asker, const Cookie& cookie, int cost, Time now);

private:
    Cookie hashOf(const Endpoint& endpoint, std::int64_t number) const;

    std::array<std::uint8_t, 32> m_secret;
    /// Addresses share these by a secret hash, so that nobody can choose whose limit to use up.
    std::vector<RateLimit> m_limits;
};

} // namespace gridfire::net::relay
