#include "app/terminal/Signals.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <set>

namespace gridfire::terminal {
namespace {

constexpr std::array endSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
constexpr std::array handledSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};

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

std::set<int> takePending() {
    std::set<int> pending;
    for (char byte = 0; read(pipeEnds[0], &byte, 1) == 1;) {
        pending.insert(byte);
    }
    return pending;
}

} // namespace

Signals::Signals(Handlers handlers) : m_handlers(std::move(handlers)) {
    if (pipe(pipeEnds.data()) != 0) {
        return;
    }
    for (const int end : pipeEnds) {
        fcntl(end, F_SETFL, O_NONBLOCK);
    }
    m_notifier.setSocket(pipeEnds[0]);
    m_notifier.setEnabled(true);
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [this] { dispatch(); });
    for (const int number : handledSignals) {
        setHandler(number, handle);
    }
}

Signals::~Signals() {
    for (const int number : handledSignals) {
        setHandler(number, SIG_DFL);
    }
    m_notifier.setEnabled(false);
    for (const int end : pipeEnds) {
        close(end);
    }
}

void Signals::dispatch() const {
    std::set<int> pending = takePending();
    if (pending.contains(SIGTSTP)) {
        m_handlers.suspend();
        setHandler(SIGTSTP, SIG_DFL);
        static_cast<void>(std::raise(SIGTSTP));
        setHandler(SIGTSTP, handle);
        // A job that is killed while it is stopped must end, not reach for the terminal and be stopped again.
        pending.merge(takePending());
    }
    if (std::ranges::any_of(endSignals, [&](int number) { return pending.contains(number); })) {
        m_handlers.end();
    } else if (!pending.empty()) {
        m_handlers.redraw();
    }
}

} // namespace gridfire::terminal
