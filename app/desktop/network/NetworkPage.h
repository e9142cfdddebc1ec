#pragma once

#include "app/desktop/Page.h"
#include "app/desktop/matches/MatchKeeper.h"
#include "gamecore/net/Server.h"
#include "gamecore/store/library/Library.h"
#include "ui/network/RemoteScreen.h"

namespace gridfire {

/// A visit to a server, from joining it, through its lobby and matches, to leaving. The host visits its own.
class NetworkPage final : public PlayPage {
    Q_OBJECT

public:
    /// Begins by asking where to go.
    NetworkPage(Library& library, const PlayContext& context);
    /// Joins as the host. `savePath` is the file of the match that the server resumes, if any.
    NetworkPage(Library& library, const PlayContext& context, std::unique_ptr<net::Server> server,
                net::JoinRequest request, QString savePath);
    ~NetworkPage() override;

    void leave(const std::function<void()>& then) override;
    Result<> keepWork() override { return m_keeper ? m_keeper->keep() : Result<>(); }

Q_SIGNALS:
    /// The visit was ended by the other side.
    void cutOff(const gridfire::Phrase& cause);
    void libraryChanged();

private:
    void connectClient();
    /// Replaces the last part. Call it only from the event loop, since it deletes that part at once.
    void showPart(QWidget* part);
    void followLobby();
    void showMatch();
    PlayScreen::Menus makeMenus();
    void noteEnd(net::Reason reason);
    /// Keeps the match, if this computer hosts one, and then calls `then`.
    void keepAndThen(const std::function<void()>& then);
    void close();

    bool lacksLevels() const;
    /// Returns a line that says what came of it.
    QString keepLevels();

    Library& m_library;
    PlayContext m_context;
    /// There is a server, and a keeper, only if this computer is the host.
    std::unique_ptr<net::Server> m_server;
    QString m_savePath;
    std::optional<Match> m_copyOfMatch;
    std::optional<MatchKeeper> m_keeper;

    net::Client m_client;
    Chat m_chat{m_client};
    std::unique_ptr<net::RemoteFeed> m_feed;
    std::unique_ptr<QWidget> m_part;
};

} // namespace gridfire
