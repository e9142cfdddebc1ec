#pragma once

#include "gamecore/net/line/Allowance.h"

namespace gridfire::net {

/// An allowance of so much a second. It holds one second's worth, and begins full.
class RateLimit {
public:
    explicit RateLimit(std::int64_t perSecond) : m_perSecond(perSecond) {}

    bool allows(std::int64_t amount, Time now) const { return m_allowance.canSpend(costOf(amount), now); }
    /// Whether half of the allowance would be left, for what matters more.
    bool canSpare(std::int64_t amount, Time now) const {
        return m_allowance.canSpend(costOf(amount) + (depth / 2), now);
    }
    /// Returns false, and spends nothing, if that is not allowed.
    bool spend(std::int64_t amount, Time now) { return m_allowance.spend(costOf(amount), now); }

private:
    static constexpr Duration depth = std::chrono::seconds(1);

    Duration costOf(std::int64_t amount) const { return depth * amount / m_perSecond; }

    std::int64_t m_perSecond;
    Allowance m_allowance{depth};
};

} // namespace gridfire::net
