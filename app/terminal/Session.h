#pragma once

#include "app/common/Program.h"
#include "app/signals/SignalPipe.h"
#include "app/terminal/Display.h"
#include "app/terminal/Frames.h"
#include "app/terminal/Options.h"
#include "app/terminal/screen/Terminal.h"
#include "gamecore/net/Client.h"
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
    /// Returns the server's address and port, as in "localhost:7777", or its name if an invitation has led to it.
    QString address() const;
    void enter();
    void followClient();
    /// Returns false, and finishes, if the client's game cannot be drawn.
    bool takeGlyphs();
    void takeProgramme();
    void takeLines();
    void endMatch();
    void takeSignals(std::set<int> pending);
    void takeLobby();
    void takeKeys();
    void takeEnd(net::Reason reason);
    void send(const Request& request);
    /// Sends, moves the match on, draws and sets the timer. It is called after anything has happened.
    void refresh();
    void wakeAt(std::optional<int> time);
    /// Returns nothing unless a match is over.
    std::optional<Phrase> result() const;
    /// Restores the terminal, and then says why: the match's result, or else the failure, if there is one.
    void finish(const std::optional<Phrase>& failure = {});

    Options m_options;
    /// It is made before ncurses starts, which then leaves the signals alone.
    SignalPipe m_signals;
    net::Client m_client;
    QElapsedTimer m_clock;
    QTimer m_timer;
    QSocketNotifier m_keys{QSocketNotifier::Read};

    // These exist from the time that the server lets the client in.
    Glyphs m_glyphs;
    std::unique_ptr<net::RemoteFeed> m_feed;
    std::optional<Display> m_display;
    /// It exists while scenes can come.
    std::optional<Frames> m_frames;
    std::unique_ptr<Terminal> m_terminal;

    /// It is worded when the match ends, since the next lobby may have other names in its seats.
    std::optional<Phrase> m_result;
    /// Why the client is trying to get back, while it is.
    std::optional<net::Reason> m_interruption;
    /// The server has ended with the match, whose last moments are still shown.
    bool m_isLingering = false;
    std::optional<int> m_leaveAt;
    bool m_isFinished = false;
};

} // namespace gridfire::terminal
