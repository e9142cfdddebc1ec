#pragma once

#include <QSocketNotifier>

#include <functional>
#include <set>

namespace gridfire {

/// While it lives, these signals come through the event loop. There can be only one. A hang-up stays ignored if nohup
/// has asked for that. On a system without Unix's signals it does nothing.
class SignalPipe {
public:
    SignalPipe(std::set<int> numbers, std::function<void(std::set<int>)> onSignals);
    ~SignalPipe();
    Q_DISABLE_COPY_MOVE(SignalPipe)

    /// Returns SIGINT, SIGTERM and SIGHUP.
    static std::set<int> stopSignals();

    /// Returns the signals that have come and have not been reported yet.
    static std::set<int> takePending();
    /// Lets one of them do what it would without the pipe.
    static void raiseUnhandled(int number);

private:
    std::set<int> m_numbers;
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

} // namespace gridfire
