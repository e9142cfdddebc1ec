#include "app/server/StopSignals.h"

#ifdef Q_OS_UNIX
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace gridfire::server {
namespace {

constexpr std::array stopSignals{SIGTERM, SIGINT, SIGHUP};

/// A handler may do next to nothing, but it may write to a pipe.
std::array<int, 2> pipeEnds{-1, -1};

void handle(int /*signal*/) {
    const int before = errno;
    [[maybe_unused]] const ssize_t written = write(pipeEnds[1], "!", 1);
    errno = before;
}

} // namespace

StopSignals::StopSignals(std::function<void()> stop) {
    if (pipe(pipeEnds.data()) != 0) {
        return;
    }
    m_notifier.setSocket(pipeEnds[0]);
    m_notifier.setEnabled(true);
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [this, stop = std::move(stop)] {
        m_notifier.setEnabled(false);
        stop();
    });
    for (const int each : stopSignals) {
        // nohup has asked for a hang-up to be ignored.
        if (std::signal(each, handle) == SIG_IGN && each == SIGHUP) {
            static_cast<void>(std::signal(each, SIG_IGN));
        }
    }
}

StopSignals::~StopSignals() {
    for (const int each : stopSignals) {
        static_cast<void>(std::signal(each, SIG_DFL));
    }
    m_notifier.setEnabled(false);
    for (const int end : pipeEnds) {
        close(end);
    }
}

} // namespace gridfire::server
#else
gridfire::server::StopSignals::StopSignals(std::function<void()> /*stop*/) {}
gridfire::server::StopSignals::~StopSignals() = default;
#endif
