#pragma once

#include "app/common/Program.h"
#include "app/terminal/Arguments.h"
#include "app/terminal/Display.h"
#include "app/terminal/screen/Signals.h"
#include "app/terminal/screen/Terminal.h"
#include "gamecore/net/RemoteFeed.h"

#include <QElapsedTimer>
#include <QTimer>

namespace gridfire::terminal {

/// One run of the program: it joins the client, the display and the terminal, and ends the event loop when it is over.
/// It wakes for a key, a message or a signal, and by its one timer only for what is known to change.
class Session {
public:
    Session(const Catalog& catalog, Options options);

private:
    int now() const;
    void enter();
    void takeLobby();
    void takeScenes();
    void takeKeys();
    void takeEnd(net::Reason reason);
    void send(const Request& request);
    /// After anything has happened.
    void refresh();
    /// None unless a match is over.
    std::optional<Phrase> result() const;
    /// Restores the terminal, and then says why: the match's result, or else the failure, if there is one.
    void finish(const std::optional<Phrase>& failure = {});

    Options m_options;
    Signals m_signals;
    net::Client m_client;
    QElapsedTimer m_clock;
    QTimer m_timer;
    QSocketNotifier m_keys{QSocketNotifier::Read};

    // From the time that the server lets it in.
    Glyphs m_glyphs;
    std::unique_ptr<net::RemoteFeed> m_feed;
    std::optional<Display> m_display;
    std::unique_ptr<Terminal> m_terminal;

    /// The server has ended with the match, whose last moments are still shown.
    bool m_isLingering = false;
    std::optional<int> m_leaveAt;
    bool m_isFinished = false;
};

} // namespace gridfire::terminal
