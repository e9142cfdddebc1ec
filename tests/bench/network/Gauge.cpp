#include "tests/bench/network/Gauge.h"

#include "gamecore/model/parts/Steering.h"
#include "tests/bench/network/Report.h"

#include <numeric>

namespace gridfire::test {
namespace {

constexpr double maxAnswerTicks = 2;
constexpr double maxPercentOfLargeCorrections = 1;
constexpr double maxFreezeMilliseconds = 50;
constexpr int largeCorrection = unitsPerCell / 10;
/// These are milliseconds. After a rest, a key is held for longer than an answer would take without prediction.
constexpr int minHold = 80;
constexpr int minHoldAfterRest = 400;
constexpr int maxHold = 600;
/// What disturbs a character is shown up to this many frames before or after the correction that it causes.
constexpr int framesOfDisturbance = 20;

bool isNear(Point one, Point other, int units) {
    return std::abs(one.x - other.x) <= units && std::abs(one.y - other.y) <= units;
}

bool isDisturbed(const Scene& scene, const SeatState& own) {
    constexpr int reach = 2 * unitsPerCell;
    const auto isOtherSeat = [&](const SeatState& seat) {
        return seat.seat != own.seat && seat.alive && isNear(seat.position, own.position, reach);
    };
    const auto isStranger = [&](const Entity& entity) {
        return entity.facing && entity.team != own.team && isNear(entity.position, own.position, reach);
    };
    return !own.alive || std::ranges::any_of(scene.seats, isOtherSeat) ||
           std::ranges::any_of(scene.entities, isStranger);
}

double percentOf(std::ptrdiff_t part, std::ptrdiff_t whole) {
    return whole == 0 ? 0 : 100.0 * static_cast<double>(part) / static_cast<double>(whole);
}

} // namespace

void Gauge::play() {
    if (m_clock.now() >= m_changeAt) {
        changeKeys();
    }
}

void Gauge::changeKeys() {
    constexpr int framesToRest = 6;
    const bool wasAtRest = m_held.empty() && m_framesAtRest >= framesToRest;
    const bool stops = !m_held.empty() && m_random.chance(1, 2);
    const ActionSet keys = stops ? ActionSet() : ActionSet{actionFor(allDirections[m_random.below(4)])};
    Input input = Input::holding(keys, std::exchange(m_held, keys));
    if (const auto stop = m_guest.feed->game().info().parts.get<part::Steering>().stopAction; stop && stops) {
        input.pressed.insert(*stop);
    }
    if (!wasAtRest && m_random.chance(1, 8)) {
        input.pressed.insert(Action::Primary);
    }
    m_guest.send(input);
    m_pressedAt = wasAtRest ? std::optional(m_clock.now()) : std::nullopt;
    m_changeAt = m_clock.now() +
                 std::chrono::milliseconds(m_random.between(stops || wasAtRest ? minHoldAfterRest : minHold, maxHold));
}

void Gauge::watch() {
    const net::RemoteFeed& feed = *m_guest.feed;
    const Scene& scene = feed.scene();
    const auto seat = std::ranges::find(scene.seats, feed.ownSeats().nth(0), &SeatState::seat);
    if (feed.status().phase != Phase::Playing || seat == scene.seats.end() || !feed.isPredicting()) {
        m_pressedAt.reset();
        m_framesAtRest = 0;
        m_framesFrozen = 0;
        m_frames.push_back({.isDisturbed = feed.status().isRoundOver()});
        return;
    }
    m_frames.push_back(
        {feed.prediction()->foresight().corrections(), isDisturbed(scene, *seat), watchStance(scene, *seat)});
    m_ticksAhead.push_back(feed.prediction()->ticksAhead());
    watchFreezes();
}

std::optional<net::Duration> Gauge::watchStance(const Scene& scene, const SeatState& seat) {
    Stance stance{seat.position};
    for (const Entity& entity : scene.entities) {
        if (entity.id == seat.character) {
            stance.facings.emplace_back(entity.facing, entity.veers);
        }
    }
    const bool hasChanged = std::exchange(m_stance, stance) != stance;
    m_framesAtRest = hasChanged ? 0 : m_framesAtRest + 1;
    return hasChanged ? std::exchange(m_pressedAt, std::nullopt).transform([this](net::Time time) {
        return m_clock.now() - time;
    })
                      : std::nullopt;
}

// The others begin to move a moment after one's own countdown has ended, which is no freeze.
void Gauge::watchFreezes() {
    const int tick = m_guest.feed->scene().tick;
    m_framesFrozen = std::exchange(m_shownTick, tick) == tick && tick > 0 ? m_framesFrozen + 1 : 0;
    m_longestFreeze = std::max(m_longestFreeze, m_framesFrozen + 1);
}

std::vector<Gauge::FrameRecord> Gauge::undisturbedFrames() const {
    std::vector<FrameRecord> frames;
    for (std::ptrdiff_t index = 0; index < std::ssize(m_frames); ++index) {
        const auto first = m_frames.begin() + std::max<std::ptrdiff_t>(index - framesOfDisturbance, 0);
        const auto last = m_frames.begin() + std::min(index + framesOfDisturbance, std::ssize(m_frames));
        if (std::ranges::none_of(first, last, &FrameRecord::isDisturbed)) {
            frames.push_back(m_frames[index]);
        }
    }
    return frames;
}

bool Gauge::report(const std::string& what) const {
    std::vector<double> answers;
    std::vector<int> corrections;
    for (const FrameRecord& frame : undisturbedFrames()) {
        corrections.insert(corrections.end(), frame.corrections.begin(), frame.corrections.end());
        if (frame.answer) {
            answers.push_back(net::inTicks(*frame.answer));
        }
    }
    if (answers.empty() || corrections.empty()) {
        return reportFigure(what, "nothing was measured", 1, 0);
    }
    std::ranges::sort(answers);
    const auto all = std::ssize(corrections);
    const auto notZero = all - std::ranges::count(corrections, 0);
    const auto large = std::ranges::count_if(corrections, [](int units) { return units >= largeCorrection; });
    const double freeze = std::round(1000.0 * m_longestFreeze / ticksPerSecond);
    const double ahead =
        std::accumulate(m_ticksAhead.begin(), m_ticksAhead.end(), 0.0) / static_cast<double>(m_ticksAhead.size());
    return std::ranges::all_of(
        std::array{reportFigure(what + ": answer to a key",
                                QString::asprintf("%4.2f ticks, slowest of %td %4.2f", answers[answers.size() / 2],
                                                  std::ssize(answers), answers.back()),
                                answers.back(), maxAnswerTicks),
                   reportFigure(what + ": large corrections",
                                QString::asprintf("%td of %td, %4.2f%%; %td of the %td that are not zero", large, all,
                                                  percentOf(large, all), large, notZero),
                                percentOf(large, all), maxPercentOfLargeCorrections),
                   reportFigure(what + ": longest freeze",
                                QString::asprintf("%3.0f ms, with the others %4.1f ticks behind", freeze, ahead),
                                freeze, maxFreezeMilliseconds)},
        std::identity());
}

} // namespace gridfire::test
