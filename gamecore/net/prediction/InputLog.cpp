#include "gamecore/net/prediction/InputLog.h"

namespace gridfire::net {
namespace {

/// Only a long stall fills the log, and by then its oldest inputs are stale.
constexpr std::size_t maxLoggedInputs = 256;

} // namespace

void InputLog::add(const Input& input, Stamp stamp, double sentAt) {
    m_entries.push_back({input, stamp, sentAt});
    if (m_entries.size() > maxLoggedInputs) {
        forgetOldest();
    }
}

std::optional<double> InputLog::confirm(Receipt receipt) {
    std::optional<double> trip;
    while (!m_entries.empty() && m_entries.front().stamp.number <= receipt.number) {
        if (const Entry& entry = m_entries.front(); entry.stamp.number == receipt.number) {
            trip = entry.stamp.serverTick - entry.sentAt - receipt.spareTicks;
        }
        forgetOldest();
    }
    return trip;
}

InputQueue InputLog::replay(int lastTick) const {
    InputQueue queue(m_stopAction, lastTick, m_held);
    for (const Entry& entry : m_entries) {
        queue.add(entry.input, entry.stamp);
    }
    return queue;
}

std::optional<int> InputLog::firstTick() const {
    return m_entries.empty() ? std::nullopt : std::optional(m_entries.front().stamp.serverTick);
}

void InputLog::forgetOldest() {
    m_held = m_entries.front().input.held;
    m_entries.pop_front();
}

} // namespace gridfire::net
