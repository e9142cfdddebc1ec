#pragma once

#include "gamecore/net/Clock.h"

#include <atomic>
#include <map>
#include <mutex>

namespace gridfire::test {

/// Time that passes only when a test says so. Any thread may make and destroy alarms at any time.
class ManualClock final : public net::Clock {
public:
    net::Time now() const override;
    std::unique_ptr<net::Alarm> makeAlarm(std::function<void()> ring) override;

    /// On return, every alarm that is due has rung, on whichever thread.
    void advance(net::Duration time);
    /// Waits until this thread and all that have an alarm are idle. Every datagram on loopback has then been dealt
    /// with, if this is the clock of the lines.
    void settle();
    /// Has `settle` wait for the threads of that clock too.
    void settleWith(ManualClock& other) { m_companion = &other; }
    /// Lets the time pass in steps, and settles after each.
    void run(net::Duration time, net::Duration step);

    int alarmsSet();
    bool isAnyAlarmSetFor(net::Time time);

private:
    class ManualAlarm;

    /// Has each alarm ring if it is due, once its thread has finished what it is doing. Gives their settings after
    /// that.
    std::vector<net::Time> visitAll();
    void pass(net::Duration time);

    /// These are relaxed, so that reading the time hides no race from ThreadSanitizer.
    std::atomic<net::Time> m_now;
    mutable std::atomic<unsigned> m_readings = 0;
    std::mutex m_mutex;
    std::map<int, ManualAlarm*> m_alarms;
    int m_lastAlarm = 0;
    ManualClock* m_companion = nullptr;
};

/// Runs the event loop until this holds. It throws after two minutes, so that a test fails and does not hang.
void waitUntil(const std::function<bool()>& holds);

} // namespace gridfire::test
