#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <chrono>

namespace gridfire {

/// Turns the time that passes into ticks, so that play has one speed whatever the frame rate.
class Metronome final : public QObject {
    Q_OBJECT

public:
    /// With manual time, only calls of pass() count: tests play without waiting.
    enum class Time { Real, Manual };

    Metronome(Time time, QObject* parent);

    void start();
    void stop();
    void setRunning(bool isRunning) { isRunning ? start() : stop(); }
    bool isRunning() const { return m_isRunning; }

    /// The normal speed is 100.
    void setSpeedPercent(int percent) { m_speedPercent = percent; }

    /// Counts this much time, if it is running. Of a longer stall than a second, the rest is forgotten.
    void pass(std::chrono::nanoseconds time);

Q_SIGNALS:
    /// This is emitted once a frame, if any ticks are due.
    void ticked(int count);
    void runningChanged();

private:
    void schedule();

    Time m_time;
    bool m_isRunning = false;
    int m_speedPercent = 100;
    /// The part of the next tick that has passed.
    qint64 m_remainder = 0;
    QElapsedTimer m_clock;
    qint64 m_countedNanoseconds = 0;
    QTimer m_timer;
};

} // namespace gridfire
