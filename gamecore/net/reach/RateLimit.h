#pragma once

#include "gamecore/net/Clock.h"

namespace gridfire::net {

/// A token bucket that holds one second's worth, and begins full.
class RateLimit {
public:
    explicit RateLimit(std::int64_t perSecond) : m_perSecond(perSecond) {}

    bool allows(std::int64_t amount, Time now) const { return fullAfter(amount, now) <= now + depth; }
    /// Whether half of the bucket would be left, for what matters more.
    bool canSpare(std::int64_t amount, Time now) const { return fullAfter(amount, now) <= now + (depth / 2); }
    void spend(std::int64_t amount, Time now) { m_fullAt = fullAfter(amount, now); }

    bool tryToSpend(std::int64_t amount, Time now) {
        const bool isAllowed = allows(amount, now);
        if (isAllowed) {
            spend(amount, now);
        }
        return isAllowed;
    }

private:
    static constexpr Duration depth = std::chrono::seconds(1);

    Time fullAfter(std::int64_t amount, Time now) const {
        return std::max(m_fullAt, now) + (depth * amount / m_perSecond);
    }

    std::int64_t m_perSecond;
    Time m_fullAt = Time::min();
};

} // namespace gridfire::net
