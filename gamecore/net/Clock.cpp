#include "gamecore/net/Clock.h"

#include <QTimer>

namespace gridfire::net {
namespace {

class RealAlarm final : public Alarm {
public:
    explicit RealAlarm(std::function<void()> ring) {
        m_timer.setSingleShot(true);
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout([this, ring = std::move(ring)] {
            if (realClock().now() < m_time) {
                setFor(m_time);
            } else {
                ring();
            }
        });
    }

    void setFor(Time time) override {
        if (time != m_time || !m_timer.isActive()) {
            m_time = time;
            const Duration left = std::clamp<Duration>(time - realClock().now(), {}, std::chrono::days(1));
            m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(left));
        }
    }
    void cancel() override { m_timer.stop(); }

private:
    QTimer m_timer;
    Time m_time;
};

class RealClock final : public Clock {
public:
    Time now() const override { return std::chrono::steady_clock::now(); }
    std::unique_ptr<Alarm> makeAlarm(std::function<void()> ring) override {
        return std::make_unique<RealAlarm>(std::move(ring));
    }
};

} // namespace

Clock& realClock() {
    static RealClock clock;
    return clock;
}

} // namespace gridfire::net
