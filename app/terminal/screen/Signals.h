#pragma once

#include "app/signals/SignalPipe.h"

namespace gridfire::terminal {

/// While it lives, the signals that concern a terminal come through the event loop. There can be only one. Make it
/// before ncurses starts, which then leaves them alone.
class Signals {
public:
    struct Handlers {
        /// SIGINT, SIGTERM, SIGHUP and SIGQUIT.
        std::function<void()> end;
        /// The process stops once this returns.
        std::function<void()> suspend;
        /// The screen has another size, or is back with any content.
        std::function<void()> redraw;
    };

    explicit Signals(Handlers handlers);

private:
    void dispatch(std::set<int> pending) const;

    Handlers m_handlers;
    SignalPipe m_pipe;
};

} // namespace gridfire::terminal
