#include "gamecore/net/reach/relay/Doorkeeper.h"

#include "gamecore/codec/Bytes.h"
#include "gamecore/net/crypto/Secrets.h"

#include <QtEndian>

namespace gridfire::net::relay {
namespace {

constexpr std::chrono::minutes cookiePeriod{1};
constexpr std::size_t limitCount = 4096;

} // namespace

Doorkeeper::Doorkeeper() : m_secret(randomBytes<Bytes<32>>()), m_limits(limitCount, RateLimit(questionsPerSecond)) {}

Cookie Doorkeeper::cookieFor(const Endpoint& asker, Time now) const {
    return hashOf(asker, now.time_since_epoch() / cookiePeriod);
}

bool Doorkeeper::admits(const Endpoint& asker, const Cookie& cookie, int cost, Time now) {
    const auto isOf = [&](Time time) { return isSameSecret(viewOf(cookie), viewOf(cookieFor(asker, time))); };
    if (!isOf(now) && !isOf(now - cookiePeriod)) {
        return false;
    }
    const auto hash = qFromLittleEndian<quint32>(hashOf(asker.source(), 0).data());
    return m_limits[hash % limitCount].spend(cost, now);
}

Cookie Doorkeeper::hashOf(const Endpoint& endpoint, std::int64_t number) const {
    std::string text(viewOf(endpoint.bytes));
    writeNumber(text, endpoint.port);
    writeNumber(text, number);
    return keyedHash(viewOf(m_secret), text);
}

} // namespace gridfire::net::relay
