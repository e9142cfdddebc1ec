#include "tests/net/support/ManualClock.h"

#include "gamecore/net/wire/LoopThread.h"

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QTimer>

#include <sys/time.h>

#include <future>

namespace {

/// Counts the short steps of all manual clocks.
std::atomic<std::int64_t> microsecondsSimulated = 0;

} // namespace

// usrsctp takes its timers from its caller, but asks this function how old a packet is, and sends none again that seems
// fresh. The simulated time is added here, so that it behaves on a simulated line as it does on a real one.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the system's names are reserved ones
extern "C" int gettimeofday(timeval* time, void* /*zone*/) noexcept {
    constexpr std::int64_t perSecond = 1'000'000;
    const std::int64_t now = (std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds(1)) +
                             microsecondsSimulated.load(std::memory_order_relaxed);
    *time = {now / perSecond, now % perSecond};
    return 0;
}

namespace gridfire::test {

class ManualClock::ManualAlarm final : public net::Alarm {
public:
    /// Gives nothing if the alarm is not set, or is gone by then.
    using Setting = std::future<std::optional<net::Time>>;

    ManualAlarm(ManualClock& clock, std::function<void()> ring) : m_clock(clock), m_ring(std::move(ring)) {
        const std::scoped_lock lock(m_clock.m_mutex);
        m_number = ++m_clock.m_lastAlarm;
        m_clock.m_alarms[m_number] = this;
    }
    ~ManualAlarm() override {
        const std::scoped_lock lock(m_clock.m_mutex);
        m_clock.m_alarms.erase(m_number);
        *m_isThere = false;
    }

    void setFor(net::Time time) override {
        m_time = time;
        if (time <= m_clock.now()) {
            net::post(m_receiver, [this] { ringIfDue(); });
        }
    }
    void cancel() override { m_time.reset(); }

    bool isOfThisThread() const { return m_thread == std::this_thread::get_id(); }

    /// Gives the setting after that. The ringing may destroy the alarm.
    std::optional<net::Time> ringIfDue() {
        const std::shared_ptr<bool> isThere = m_isThere;
        if (m_time && *m_time <= m_clock.m_now.load(std::memory_order_relaxed)) {
            m_time.reset();
            const std::function<void()> ring = m_ring;
            ring();
        }
        return *isThere ? m_time : std::nullopt;
    }

    Setting visitFromAfar() {
        using Promise = std::promise<std::optional<net::Time>>;
        const auto result = std::make_shared<std::optional<net::Time>>();
        // The promise is kept also if the job is dropped with its alarm.
        const std::shared_ptr<Promise> promise(new Promise, [result](Promise* kept) {
            kept->set_value(*result);
            delete kept;
        });
        net::post(m_receiver, [this, promise, result] { *result = ringIfDue(); });
        return promise->get_future();
    }

private:
    ManualClock& m_clock;
    int m_number = 0;
    std::function<void()> m_ring;
    std::thread::id m_thread = std::this_thread::get_id();
    std::optional<net::Time> m_time;
    std::shared_ptr<bool> m_isThere = std::make_shared<bool>(true);
    QObject m_receiver;
};

net::Time ManualClock::now() const {
    m_readings.fetch_add(1, std::memory_order_relaxed);
    return m_now.load(std::memory_order_relaxed);
}

std::unique_ptr<net::Alarm> ManualClock::makeAlarm(std::function<void()> ring) {
    return std::make_unique<ManualAlarm>(*this, std::move(ring));
}

std::vector<net::Time> ManualClock::visitAll() {
    std::vector<net::Time> settings;
    std::vector<ManualAlarm::Setting> awaited;
    std::unique_lock lock(m_mutex);
    const int last = m_lastAlarm;
    for (auto next = m_alarms.begin(); next != m_alarms.end() && next->first <= last;) {
        const auto [number, alarm] = *next;
        if (alarm->isOfThisThread()) {
            lock.unlock();
            settings.push_back(alarm->ringIfDue().value_or(net::Time::min()));
            lock.lock();
        } else {
            awaited.push_back(alarm->visitFromAfar());
        }
        next = m_alarms.upper_bound(number);
    }
    lock.unlock();
    for (ManualAlarm::Setting& setting : awaited) {
        settings.push_back(setting.get().value_or(net::Time::min()));
    }
    std::erase(settings, net::Time::min());
    return settings;
}

void ManualClock::pass(net::Duration time) {
    m_now.store(now() + time, std::memory_order_relaxed);
    if (time < std::chrono::seconds(1)) {
        microsecondsSimulated.fetch_add(time / std::chrono::microseconds(1), std::memory_order_relaxed);
    }
}

void ManualClock::advance(net::Duration time) {
    visitAll();
    pass(time);
    visitAll();
}

// Whatever handles a datagram or a message reads the clock, or passes it to a thread that soon does.
void ManualClock::settle() {
    constexpr int quietRoundsNeeded = 5;
    for (int quietRounds = 0; quietRounds < quietRoundsNeeded;) {
        const unsigned before = m_readings.load(std::memory_order_relaxed);
        visitAll();
        if (m_companion != nullptr) {
            m_companion->visitAll();
        }
        QCoreApplication::processEvents();
        quietRounds = m_readings.load(std::memory_order_relaxed) == before ? quietRounds + 1 : 0;
    }
}

void ManualClock::run(net::Duration time, net::Duration step) {
    settle();
    for (; time > net::Duration(); time -= step) {
        pass(std::min(time, step));
        settle();
    }
}

int ManualClock::alarmsSet() {
    return static_cast<int>(visitAll().size());
}

bool ManualClock::isAnyAlarmSetFor(net::Time time) {
    // No event tells this thread that another has set an alarm, so waitUntil must not fall asleep after asking.
    QCoreApplication::eventDispatcher()->wakeUp();
    return std::ranges::count(visitAll(), time) > 0;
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
