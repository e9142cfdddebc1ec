#include "app/terminal/screen/Signals.h"

#include <algorithm>
#include <array>
#include <csignal>

namespace gridfire::terminal {
namespace {

constexpr std::array endSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

} // namespace

Signals::Signals(Handlers handlers)
    : m_handlers(std::move(handlers)), m_pipe({SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH},
                                              [this](std::set<int> pending) { dispatch(std::move(pending)); }) {}

void Signals::dispatch(std::set<int> pending) const {
    if (pending.contains(SIGTSTP)) {
        m_handlers.suspend();
        SignalPipe::raiseUnhandled(SIGTSTP);
        // A job that is killed while it is stopped must end, not reach for the terminal and be stopped again.
        pending.merge(SignalPipe::takePending());
    }
    if (std::ranges::any_of(endSignals, [&](int number) { return pending.contains(number); })) {
        m_handlers.end();
    } else {
        m_handlers.redraw();
    }
}

} // namespace gridfire::terminal
