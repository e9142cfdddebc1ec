#pragma once

#include "gamecore/net/Clock.h"

#include <atomic>
#include <vector>

namespace gridfire::test {

/// Time that passes only when a test says so. Alarms are made and destroyed only while the test waits for that.
class ManualClock final : public net::Clock {
public:
    net::Time now() const override { return m_now.load(std::memory_order_relaxed); }
    std::unique_ptr<net::Alarm> makeAlarm(std::function<void()> ring) override;

    /// On return, every alarm that is due has rung, on whichever thread.
    void advance(net::Duration time);

    int alarmsSet();
    bool isAnyAlarmSetFor(net::Time time);

private:
    class ManualAlarm;

    /// Relaxed, so that reading the time hides no race from ThreadSanitizer.
    std::atomic<net::Time> m_now;
    std::vector<ManualAlarm*> m_alarms;
};

/// Runs the event loop until this holds. It throws after two minutes, so that a test fails and does not hang.
void waitUntil(const std::function<bool()>& holds);

} // namespace gridfire::test
