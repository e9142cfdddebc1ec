#pragma once

#include "gamecore/net/Clock.h"

namespace gridfire::net {

/// Limits how often something is done: each time costs some time, and only so much of that may be owed.
class Allowance {
public:
    explicit Allowance(Duration credit = {}) : m_credit(credit) {}

    bool canSpend(Duration cost, Time now) const { return std::max(m_paidAt, now) + cost <= now + m_credit; }
    /// Returns false, and spends nothing, if too much would be owed.
    bool spend(Duration cost, Time now) {
        const bool can = canSpend(cost, now);
        m_paidAt = can ? std::max(m_paidAt, now) + cost : m_paidAt;
        return can;
    }
    bool isPaid(Time now) const { return m_paidAt <= now; }

private:
    Duration m_credit;
    Time m_paidAt = Time::min();
};

} // namespace gridfire::net
