#include "gamecore/net/prediction/Lead.h"

#include <cmath>

namespace gridfire::net {
namespace {

constexpr std::size_t maxTrips = 21;
/// A trip that differs by more tells of a stall or another route, and not of jitter.
constexpr double maxDeviation = 3;
/// Jitter that is spread evenly reaches twice its mean deviation.
constexpr double deviationsCovered = 2;
/// A lost datagram is repeated a tick later.
constexpr double maxLossTicks = 2;

} // namespace

Lead::Lead(Duration roundTrip) {
    // An input waits half a tick for the server's next one. The jitter is guessed generously.
    const double trip = inTicks(roundTrip) + 0.5;
    const double jitter = std::min(trip / 6, 1.5);
    for (const double guess : {trip - jitter, trip + jitter, trip}) {
        note(guess);
    }
}

void Lead::note(double trip) {
    m_trips.push_back(trip);
    if (m_trips.size() > maxTrips) {
        m_trips.pop_front();
    }
    std::vector<double> sorted(m_trips.begin(), m_trips.end());
    std::ranges::sort(sorted);
    const double median = sorted[sorted.size() / 2];
    double deviation = 0;
    for (const double each : sorted) {
        deviation += std::min(std::abs(each - median), maxDeviation) / static_cast<double>(sorted.size());
    }
    // On a short line, the delay of the whole margin would be felt more than a rare correction.
    const double forLoss = std::clamp(median / 2, 1.0, maxLossTicks);
    m_ticks = std::clamp<double>(median + (deviationsCovered * deviation) + forLoss, 1, maxTicks);
    m_isSettled = std::abs(trip - median) < maxDeviation;
}

} // namespace gridfire::net
