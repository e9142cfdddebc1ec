#include "app/signals/SignalPipe.h"

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace gridfire {
namespace {

/// A handler may do next to nothing, but it may write to a pipe.
std::array<int, 2> pipeEnds{-1, -1};

void handle(int number) {
    const int before = errno;
    const auto byte = static_cast<char>(number);
    [[maybe_unused]] const ssize_t written = write(pipeEnds[1], &byte, 1);
    errno = before;
}

void setHandler(int number, void (*handler)(int)) {
    static_cast<void>(std::signal(number, handler));
}

} // namespace

SignalPipe::SignalPipe(std::set<int> numbers, std::function<void(std::set<int>)> onSignals)
    : m_numbers(std::move(numbers)) {
    // A match must not end unsaved because whoever read the first lines of the output has gone.
    setHandler(SIGPIPE, SIG_IGN);
    if (pipe(pipeEnds.data()) != 0) {
        return;
    }
    for (const int end : pipeEnds) {
        fcntl(end, F_SETFL, O_NONBLOCK);
    }
    m_notifier.setSocket(pipeEnds[0]);
    m_notifier.setEnabled(true);
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [onSignals = std::move(onSignals)] {
        if (std::set<int> pending = takePending(); !pending.empty()) {
            onSignals(std::move(pending));
        }
    });
    for (const int number : m_numbers) {
        if (std::signal(number, handle) == SIG_IGN && number == SIGHUP) {
            setHandler(number, SIG_IGN);
        }
    }
}

SignalPipe::~SignalPipe() {
    for (const int number : m_numbers) {
        setHandler(number, SIG_DFL);
    }
    m_notifier.setEnabled(false);
    for (const int end : pipeEnds) {
        close(end);
    }
}

std::set<int> SignalPipe::stopSignals() {
    return {SIGINT, SIGTERM, SIGHUP};
}

std::set<int> SignalPipe::takePending() {
    std::set<int> pending;
    for (char byte = 0; read(pipeEnds[0], &byte, 1) == 1;) {
        pending.insert(byte);
    }
    return pending;
}

void SignalPipe::raiseUnhandled(int number) {
    setHandler(number, SIG_DFL);
    static_cast<void>(std::raise(number));
    setHandler(number, handle);
}

} // namespace gridfire
#else
gridfire::SignalPipe::SignalPipe(std::set<int> /*numbers*/, std::function<void(std::set<int>)> /*onSignals*/) {}
gridfire::SignalPipe::~SignalPipe() = default;

std::set<int> gridfire::SignalPipe::stopSignals() {
    return {};
}
#endif
