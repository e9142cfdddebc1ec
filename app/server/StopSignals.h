#pragma once

#include <QSocketNotifier>

#include <functional>

namespace gridfire::server {

/// While it lives, SIGTERM, SIGINT and SIGHUP call `stop` from the event loop. There can be only one. On a system
/// without such signals it does nothing.
class StopSignals {
public:
    explicit StopSignals(std::function<void()> stop);
    ~StopSignals();

private:
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

} // namespace gridfire::server
