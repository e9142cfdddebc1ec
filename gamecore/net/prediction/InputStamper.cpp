#include "gamecore/net/prediction/InputStamper.h"

#include <cmath>

namespace gridfire::net {
namespace {

/// From further away the tick jumps to its target, since inputs would be late for too long, or needlessly early.
constexpr double maxTicksToHurry = 3;
constexpr double maxTicksToWait = 8;
/// After this long without a frame, the tick of the last one says nothing of the present.
constexpr Duration maxFrameGap = 3 * tickTime;
constexpr std::chrono::milliseconds probeGap{500};
constexpr std::chrono::milliseconds eagerProbeGap{100};

} // namespace

InputStamper::InputStamper(const Start& start)
    : m_seats(start.seats), m_stopAction(start.stopAction), m_lead(start.roundTrip), m_lastNumber(start.lastNumber) {
    for (const Seat seat : m_seats) {
        m_logs[seat] = InputLog(m_stopAction, start.held[seat]);
    }
}

std::vector<SeatInput> InputStamper::stamp(const std::vector<SeatInput>& changes, const ReceivedTick& newest,
                                           const ServerClock& clock, Time now) {
    std::vector<SeatInput> inputs;
    if (!clock.isRunning()) {
        std::ranges::for_each(changes, [this](const SeatInput& change) { keepBack(change); });
        return inputs;
    }
    for (const Seat seat : std::exchange(m_keptSeats, {})) {
        inputs.push_back({seat, std::exchange(m_kept[seat], {})});
    }
    inputs.insert(inputs.end(), changes.begin(), changes.end());
    if (inputs.empty() && isProbeDue(newest, now)) {
        inputs.push_back({m_seats.nth(0), {m_logs[m_seats.nth(0)].held()}});
    }
    const bool hasFrames = m_lastFrame && now - *m_lastFrame <= maxFrameGap;
    const int tick = hasFrames ? m_tick + 1 : static_cast<int>(std::ceil(targetAt(clock, now)));
    for (SeatInput& each : inputs) {
        each.stamp = {std::min(tick, maxServerTick), ++m_lastNumber};
        m_logs[each.seat].add(each.input, *each.stamp, clock.tickAt(now));
        m_lastSent = now;
    }
    return inputs;
}

void InputStamper::keepBack(const SeatInput& change) {
    Input& kept = m_kept[change.seat];
    const ActionSet steering = steeringIn(change.input.pressed, m_stopAction);
    kept = {change.input.held, steering.empty() ? kept.pressed : steering};
    m_keptSeats.insert(change.seat);
}

bool InputStamper::isProbeDue(const ReceivedTick& newest, Time now) const {
    const bool isEager = !m_lead.isSettled() || newest.status.phase == MatchStatus::Phase::Countdown;
    // The answer would wake a client that has asked to sleep through a still match.
    return !m_seats.empty() && !newest.isStill &&
           (!m_lastSent || now - *m_lastSent >= (isEager ? eagerProbeGap : probeGap));
}

void InputStamper::confirm(const PerSeat<Receipt>& receipts) {
    for (const Seat seat : m_seats) {
        if (const std::optional<double> trip = m_logs[seat].confirm(receipts[seat])) {
            m_lead.note(*trip);
        }
    }
}

void InputStamper::advance(const ServerClock& clock, Time now) {
    const bool isFirst = !std::exchange(m_lastFrame, now);
    if (!clock.isRunning()) {
        return;
    }
    const double target = targetAt(clock, now);
    const double lag = target - (m_tick + 1);
    if (isFirst || lag > maxTicksToHurry || lag < -maxTicksToWait) {
        m_tick = static_cast<int>(std::ceil(target));
        return;
    }
    // A key that has just gone down is never kept waiting.
    const auto hasNewInput = [this](Seat seat) { return m_logs[seat].hasInputAfter(m_tick); };
    m_tick += m_pacer.step(lag, std::ranges::none_of(m_seats, hasNewInput));
}

std::optional<int> InputStamper::firstOpenTick() const {
    std::optional<int> first;
    for (const Seat seat : m_seats) {
        if (const std::optional<int> tick = m_logs[seat].firstTick()) {
            first = std::min(*tick, first.value_or(*tick));
        }
    }
    return first;
}

double InputStamper::targetAt(const ServerClock& clock, Time time) const {
    return std::clamp<double>(clock.tickAt(time) + m_lead.ticks(), 0, maxServerTick);
}

} // namespace gridfire::net
