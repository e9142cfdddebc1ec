#pragma once

#include "app/desktop/Page.h"
#include "app/desktop/matches/MatchKeeper.h"
#include "app/desktop/network/host/Hosting.h"
#include "app/desktop/network/join/Destination.h"
#include "app/desktop/network/lobby/PackTaker.h"
#include "ui/network/RemoteScreen.h"

namespace gridfire {

class LobbyPage;

/// A visit to a server, from joining it, through its lobby and matches, to leaving. The host visits its own. Call one
/// of askToJoin, askToHost and host first.
class NetworkPage final : public PlayPage {
    Q_OBJECT

public:
    NetworkPage(LiveLibrary& library, const PlayContext& context);
    ~NetworkPage() override;

    void askToJoin(const std::optional<Destination>& destination);
    void askToHost(HostChoice choice);
    void host(std::unique_ptr<Hosting> hosting, const std::string& name);
    /// Returns what this computer hosts now, or null.
    const MatchSetup* hosted() const { return m_hosting ? &m_hosting->choice().setup : nullptr; }

    void leave(const std::function<void()>& then) override;
    Result<> keepWork() override;

Q_SIGNALS:
    /// The visit was ended by the other side. If only the line was at fault, there is a way back.
    void cutOff(const gridfire::Phrase& cause, const std::optional<gridfire::Destination>& wayBack);

private:
    /// Shows a part in place of the lobby, or with null the lobby. Call it only from the event loop, since it deletes
    /// the last part at once.
    void showPart(QWidget* part);
    void enter();
    void followLobby();
    /// Returns null unless a match is showing.
    RemoteScreen* matchScreen() const;
    void finishScreen();
    void endMatch();
    void changeGame(bool opensMap);

    void showMatch();
    void keepMatch(PlayScreen& screen);
    PlayScreen::Menus makeMenus();
    void showGuestsMenu();
    std::vector<Answer> guestAnswers();
    /// Shows a line under the menu of the match, or over its board.
    void note(const QString& text);
    void noteFetched();
    void askToEndMatch();
    void returnToLobby();

    void noteEnd(net::Reason reason);
    /// Keeps the match, if this computer hosts one, and then calls `then`.
    void keepAndThen(const std::function<void()>& then);
    bool isMatchRunning() const;
    bool hasGuests() const;
    /// Esc leaves the lobby, and a slip must not cost the invitation.
    void askToLeaveLobby();
    void close();

    LiveLibrary& m_library;
    PlayContext m_context;
    /// These three are there only if this computer is the host.
    std::unique_ptr<Hosting> m_hosting;
    std::optional<Match> m_copyOfMatch;
    std::optional<MatchKeeper> m_keeper;
    /// The file of the match that the server is to resume, until that has begun.
    QString m_savePath;

    /// Only a guest has it. The invitation is stored nowhere, and may be long gone from the clipboard.
    std::optional<Destination> m_wayBack;

    net::Client m_client;
    Chat m_chat{m_client};
    PackTaker m_taker;
    std::unique_ptr<net::RemoteFeed> m_feed;
    std::unique_ptr<LobbyPage> m_lobby;
    std::unique_ptr<QWidget> m_part;
};

} // namespace gridfire
