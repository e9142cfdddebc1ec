#pragma once

#include "app/terminal/pages/LobbyPage.h"
#include "app/terminal/pages/MatchPage.h"

namespace gridfire::terminal {

/// All that the user sees and presses, with no terminal, network or clock of its own: the lobby, the match, the help,
/// and beneath them chat, questions and keys. `now` is as for MatchPage.
class Display {
public:
    /// The game and the glyphs outlive it.
    Display(const GameInfo& game, const Glyphs& glyphs, Charset charset);

    /// Ends any match, and forgets the lobby. The chat stays, and so does what is being typed.
    void changeGame(const GameInfo& game, const Glyphs& glyphs);
    void resize(Size screen);
    void setLobby(const net::Lobby& lobby, net::ComputerId computer, int now);
    void setLines(std::vector<net::LineQuality> lines);
    void setWaiting(const Waiting& waiting);
    /// Adds a line to the chat.
    void note(const Phrase& line);
    /// It stands in place of the chat, until it is set empty.
    void warn(const Phrase& warning);

    /// The feed outlives the match.
    void beginMatch(const Feed& feed, int now);
    void endMatch();
    /// Returns null in the lobby.
    MatchPage* match() { return m_match ? &*m_match : nullptr; }

    void press(Key key, int now);
    bool wantsToQuit() const { return m_wantsToQuit; }
    Outbox& outbox() { return m_outbox; }

    /// Brings the canvas up to date. Returns the time at which that is next needed, if nothing else happens.
    std::optional<int> draw(int now);
    Canvas& canvas() { return m_canvas; }

private:
    enum class Mode : std::uint8_t { Usual, Help, Typing, AskingToResign, AskingToQuit };

    void setMode(Mode mode);
    void type(Key key);
    void command(Key key, int now);
    void askForTeam(int step);
    bool isTooSmall() const;
    Hints pageHints() const;
    void layOut();
    void drawHelp();
    void drawFooter();

    std::unique_ptr<PageContext> m_context;
    Waiting m_waiting;
    Outbox m_outbox;
    Canvas m_canvas;
    std::optional<MatchPage> m_match;

    Mode m_mode = Mode::Usual;
    bool m_wantsToQuit = false;
    QString m_typed;
    QStringList m_chat;
    QString m_warning;
    int m_helpTop = 0;
    /// The arrows go on from here, so that they get past a team that is full. It is 0 once the team has changed.
    int m_askedTeam = 0;

    Size m_screen;
    /// The size of the level that the layout was made for.
    Size m_level;
    bool m_hasCharacter = false;
    Area m_chatArea;
    Area m_keysArea;
    bool m_needsLayout = true;
    /// Whether anything but the match has changed.
    bool m_isStale = true;
};

} // namespace gridfire::terminal
