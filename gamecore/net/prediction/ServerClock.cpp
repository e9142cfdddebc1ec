#include "gamecore/net/prediction/ServerClock.h"

namespace gridfire::net {
namespace {

constexpr std::chrono::seconds arrivalMemory{2};
constexpr std::size_t maxArrivals = 4UZ * ticksPerSecond;
constexpr std::size_t maxLatenesses = 8UZ * ticksPerSecond;
/// No buffer that is worth its delay would hide a longer gap.
constexpr double maxLateTicks = 12;

} // namespace

void ServerClock::note(int serverTick, Time arrivedAt) {
    // The first tick after a stall sets the clock back, and those that were held up behind it put it right again. So a
    // stall needs no telling from a server that has lost time, and neither counts as jitter.
    if (!m_isRunning || tickAt(arrivedAt) - serverTick > maxLateTicks) {
        m_isRunning = true;
        ++m_starts;
        m_epoch = arrivedAt;
        m_arrivals.clear();
    }
    const double offset = inTicks(arrivedAt - m_epoch) - serverTick;
    m_arrivals.push_back({arrivedAt, offset});
    while (m_arrivals.size() > maxArrivals || m_arrivals.front().time < arrivedAt - arrivalMemory) {
        m_arrivals.pop_front();
    }
    m_offset = std::ranges::min(m_arrivals, {}, &Arrival::offset).offset;
    if (offset > m_offset) {
        m_lateness.push_back(offset - m_offset);
    }
    if (m_lateness.size() > maxLatenesses) {
        m_lateness.pop_front();
    }
}

double ServerClock::bufferTicks(double spare) const {
    if (m_lateness.empty()) {
        return spare;
    }
    std::vector<double> values(m_lateness.begin(), m_lateness.end());
    const auto percentile = [&](int percent) {
        const auto place = values.begin() + (std::ssize(values) * percent / 100);
        std::ranges::nth_element(values, place);
        return *place;
    };
    constexpr int jitterPercent = 90;
    constexpr int hiccupPercent = 99;
    const double jitter = percentile(jitterPercent);
    return std::min(std::max(jitter + spare, percentile(hiccupPercent)), maxLateTicks);
}

} // namespace gridfire::net
