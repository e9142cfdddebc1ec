#pragma once

#include "gamecore/model/Scene.h"

#ifndef Q_MOC_RUN // the moc of Qt 6.4 cannot parse it
#include <chrono>
#endif
#include <functional>
#include <memory>

namespace gridfire::net {

using Duration = std::chrono::nanoseconds;
using Time = std::chrono::time_point<std::chrono::steady_clock, Duration>;

inline constexpr Duration tickTime = Duration(std::chrono::seconds(1)) / ticksPerSecond;

/// Returns the earliest of those times that are set.
inline std::optional<Time> earliest(std::initializer_list<std::optional<Time>> times) {
    return std::ranges::min(times, {}, [](std::optional<Time> time) { return time.value_or(Time::max()); });
}

/// Rings once for each setting, never early, in the event loop of the thread that made it.
class Alarm {
public:
    virtual ~Alarm() = default;

    /// Replaces the last setting.
    virtual void setFor(Time time) = 0;
    virtual void cancel() = 0;
};

/// All the time that the network knows, so that tests can make it pass. Any thread may use it.
class Clock {
public:
    virtual ~Clock() = default;

    virtual Time now() const = 0;
    virtual std::unique_ptr<Alarm> makeAlarm(std::function<void()> ring) = 0;
};

Clock& realClock();

} // namespace gridfire::net
