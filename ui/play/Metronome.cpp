#include "ui/play/Metronome.h"

#include "gamecore/model/Scene.h"

namespace gridfire {
namespace {

using namespace std::chrono_literals;

constexpr qint64 nanosecondsPerSecond = std::chrono::nanoseconds(1s).count();
/// Nanoseconds times ticks a second times percent, so that nothing is ever rounded.
constexpr qint64 partsPerTick = nanosecondsPerSecond * 100;

} // namespace

Metronome::Metronome(Time time, QObject* parent) : QObject(parent), m_time(time) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const qint64 before = std::exchange(m_countedNanoseconds, m_clock.nsecsElapsed());
        schedule();
        pass(std::chrono::nanoseconds(m_countedNanoseconds - before));
    });
}

void Metronome::start() {
    if (std::exchange(m_isRunning, true)) {
        return;
    }
    m_remainder = 0;
    if (m_time == Time::Real) {
        m_clock.start();
        m_countedNanoseconds = 0;
        schedule();
    }
    Q_EMIT runningChanged();
}

void Metronome::stop() {
    m_timer.stop();
    if (std::exchange(m_isRunning, false)) {
        Q_EMIT runningChanged();
    }
}

/// Wakes just after the next tick is due. A fixed interval would drift against the ticks, and stutter.
void Metronome::schedule() {
    const qint64 nextTick = (m_countedNanoseconds * ticksPerSecond / nanosecondsPerSecond) + 1;
    const std::chrono::nanoseconds wait((nextTick * nanosecondsPerSecond / ticksPerSecond) - m_countedNanoseconds + 1);
    m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(wait));
}

void Metronome::pass(std::chrono::nanoseconds time) {
    if (!m_isRunning) {
        return;
    }
    m_remainder += std::min<qint64>(time.count(), nanosecondsPerSecond) * ticksPerSecond * m_speedPercent;
    const auto count = static_cast<int>(m_remainder / partsPerTick);
    m_remainder %= partsPerTick;
    if (count > 0) {
        Q_EMIT ticked(count);
    }
}

} // namespace gridfire
