#include "tests/net/support/ManualClock.h"

#include "gamecore/net/wire/LoopThread.h"

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QTimer>

#include <future>

namespace gridfire::test {

class ManualClock::ManualAlarm final : public net::Alarm {
public:
    ManualAlarm(ManualClock& clock, std::function<void()> ring) : m_clock(clock), m_ring(std::move(ring)) {
        m_clock.m_alarms.push_back(this);
    }
    ~ManualAlarm() override { std::erase(m_clock.m_alarms, this); }

    void setFor(net::Time time) override {
        m_time = time;
        if (time <= m_clock.now()) {
            net::post(m_receiver, [this] { ringIfDue(); });
        }
    }
    void cancel() override { m_time.reset(); }

    /// Rings if it is due, on its own thread, once that has finished what it is doing. Gives its setting after that.
    std::optional<net::Time> visit() {
        const auto task = std::make_shared<std::packaged_task<std::optional<net::Time>()>>([this] {
            ringIfDue();
            return m_time;
        });
        auto setting = task->get_future();
        if (m_thread == std::this_thread::get_id()) {
            (*task)();
        } else {
            net::post(m_receiver, [task] { (*task)(); });
        }
        return setting.get();
    }

private:
    void ringIfDue() {
        if (m_time && *m_time <= m_clock.now()) {
            m_time.reset();
            m_ring();
        }
    }

    ManualClock& m_clock;
    std::function<void()> m_ring;
    std::thread::id m_thread = std::this_thread::get_id();
    std::optional<net::Time> m_time;
    QObject m_receiver;
};

std::unique_ptr<net::Alarm> ManualClock::makeAlarm(std::function<void()> ring) {
    return std::make_unique<ManualAlarm>(*this, std::move(ring));
}

void ManualClock::advance(net::Duration time) {
    std::ranges::for_each(m_alarms, &ManualAlarm::visit);
    m_now.store(now() + time, std::memory_order_relaxed);
    std::ranges::for_each(m_alarms, &ManualAlarm::visit);
}

int ManualClock::alarmsSet() {
    return static_cast<int>(
        std::ranges::count_if(m_alarms, [](ManualAlarm* alarm) { return alarm->visit().has_value(); }));
}

bool ManualClock::isAnyAlarmSetFor(net::Time time) {
    // No event tells this thread that another has set an alarm, so waitUntil must not fall asleep after asking.
    QCoreApplication::eventDispatcher()->wakeUp();
    return std::ranges::any_of(m_alarms, [&](ManualAlarm* alarm) { return alarm->visit() == time; });
}

void waitUntil(const std::function<bool()>& holds) {
    QTimer patience;
    patience.setSingleShot(true);
    patience.start(std::chrono::minutes(2));
    while (!holds()) {
        if (!patience.isActive()) {
            throw std::runtime_error("what the test waited for did not happen");
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

} // namespace gridfire::test
