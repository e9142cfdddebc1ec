#include "gamecore/net/prediction/PredictedPlay.h"

#include "gamecore/present/Timeline.h"

#include <cmath>

namespace gridfire::net {
namespace {

/// A slow line sends its scenes in pairs. With this much in hand, two lost datagrams in a row cost one frame at most.
constexpr double maxSpareBuffer = 3;

/// Events are news only once, so the frame's old ones make no difference.
bool showsSame(Scene& shown, const Scene& next) {
    std::vector<Event> events = std::exchange(shown.events, {});
    const bool isSame = shown == next;
    shown.events = std::move(events);
    return isSame;
}

} // namespace

PredictedPlay::PredictedPlay(TickQueue& queue, std::unique_ptr<Predictor> predictor, const InputStamper::Start& start)
    : m_queue(queue), m_seats(start.seats), m_spareBuffer(std::clamp(inTicks(start.roundTrip), 1.0, maxSpareBuffer)),
      m_playout(queue.taken.serverTick), m_stamper(start), m_foresight(std::move(predictor), start.seats) {}

std::vector<SeatInput> PredictedPlay::stamp(const std::vector<SeatInput>& changes, Moment now) {
    listen(now.isHalted);
    return m_stamper.stamp(changes, m_queue.newest(), m_clock, now.time);
}

void PredictedPlay::listen(bool isHalted) {
    const int starts = m_clock.starts();
    const auto hear = [this](const ReceivedTick& tick) {
        if (tick.serial > m_lastHeard) {
            m_lastHeard = tick.serial;
            m_clock.note(tick.serverTick, tick.arrivedAt);
            if (tick.status.isRoundOver()) {
                m_clock.stop();
            }
        }
    };
    hear(m_queue.taken);
    std::ranges::for_each(m_queue.waiting, hear);
    if (isHalted) {
        m_clock.stop();
    }
    if (m_clock.starts() != starts && m_clock.isRunning()) {
        m_playout.refill(m_queue);
    }
}

bool PredictedPlay::advance(Frame& frame, Moment now) {
    listen(now.isHalted);
    Playout::Taken taken = playOut(now.time);
    const ReceivedTick& shown = m_queue.taken;
    const ReceivedTick& from = base();
    m_stamper.confirm(from.receipts);
    m_stamper.advance(m_clock, now.time);
    const Foresight::Span span = spanFrom(from);
    m_foreseenTick = span.to;

    Scene scene = *shown.scene;
    scene.tick += std::max(std::min(m_playout.tick(), span.from) - shown.serverTick, 0);
    scene.events = std::move(taken.events);
    const bool isOver = shown.status.isRoundOver();
    if (isOver || !shown.status.isSameTry(frame.status) || isElsewhere(frame.scene, scene)) {
        m_foresight.cut();
    }
    if (!isOver && !m_seats.empty()) {
        m_foresight.layOver(scene, from, span, m_stamper.logs());
    }
    frame.status = statusAfter(frame.status);
    if (!taken.hasNewScene && showsSame(frame.scene, scene)) {
        return false;
    }
    frame.scene = std::move(scene);
    return true;
}

Playout::Taken PredictedPlay::playOut(Time now) {
    const double due = m_clock.tickAt(now) - m_clock.bufferTicks(m_spareBuffer);
    if (m_clock.isRunning()) {
        return m_playout.advance(m_queue, due);
    }
    // A server that stands still sends no more, so what is left needs no buffer.
    return m_queue.waiting.empty() ? Playout::Taken()
                                   : m_playout.advance(m_queue, std::max(due, m_playout.tick() + 1.0));
}

bool PredictedPlay::needsFrames(bool isHalted) const {
    const bool isBusy = isHalted || !m_queue.newest().isStill || m_stamper.firstOpenTick() || m_stamper.hasKeptBack();
    return !m_queue.waiting.empty() || m_foresight.isGliding() || (m_clock.isRunning() && isBusy);
}

/// Returns the newest tick that goes on from the one on show.
const ReceivedTick& PredictedPlay::base() const {
    const auto cut =
        std::ranges::find_if(m_queue.waiting, [this](const auto& tick) { return isCut(m_queue.taken, tick); });
    return cut == m_queue.waiting.begin() ? m_queue.taken : *std::prev(cut);
}

Foresight::Span PredictedPlay::spanFrom(const ReceivedTick& base) const {
    int from = base.serverTick;
    if (base.status.isRoundOver() || m_seats.empty()) {
        return {from, from};
    }
    // An input always brings a scene, so the stillness is sure only up to the first that is unanswered.
    if (base.isStill) {
        from = std::max(from, std::min(m_playout.tick(), m_stamper.firstOpenTick().value_or(maxServerTick) - 1));
    }
    const int limit = from + static_cast<int>(std::ceil(m_stamper.lead())) + maxOverrunTicks;
    return {from, std::clamp(m_stamper.tick(), from, limit), m_clock.isRunning() && m_stamper.tick() <= limit};
}

/// A countdown ends when this computer's keys begin to count, so that nobody starts later than the host.
MatchStatus PredictedPlay::statusAfter(const MatchStatus& before) const {
    MatchStatus status = m_queue.taken.status;
    // The first frame of a try shows the whole count, by which its first beat is announced.
    if (status.phase == MatchStatus::Phase::Countdown && status.isSameTry(before) && !m_seats.empty()) {
        const int left = status.countdownTicksLeft - (m_foreseenTick - m_queue.taken.serverTick);
        status.countdownTicksLeft = std::max(std::min(left, before.countdownTicksLeft), 0);
        status.phase = status.countdownTicksLeft > 0 ? status.phase : MatchStatus::Phase::Playing;
    }
    return status;
}

} // namespace gridfire::net
