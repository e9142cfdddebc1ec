#pragma once

#include "app/desktop/PlayRequest.h"
#include "app/desktop/network/join/Destination.h"
#include "gamecore/match/Match.h"
#include "gamecore/store/library/Library.h"
#include "gamecore/store/matches/MatchFile.h"
#include "ui/clears/Race.h"
#include "ui/play/PlayContext.h"

#include <QStackedWidget>

namespace gridfire {

struct Exits;
struct HostChoice;
class FrontPage;
class NetworkPage;
class PackPlayer;
class SetupPage;

/// The main window: the front page, and one page at a time in its place.
class Launcher final : public QStackedWidget {
    Q_OBJECT

public:
    Launcher(const Library& library, const PlayContext& context);

    ~Launcher() override;

    /// A level is set up for a match, packs are imported, a save is loaded and a replay is watched.
    void openFile(const QString& path);
    void play(Match match, const QString& savePath = {});
    /// Shows the pack's set-up, or offers to host it.
    void playPack(const QString& packPath, PlayRequest request);
    /// Goes to this server, or asks where to go.
    void join(const std::optional<Destination>& destination);
    /// Comes to the front, leaves a match that is being played, and sets up the pack.
    void playForEditor(const QString& packPath);
    /// Saves the match that is being played, if there is one, for a program that is about to end.
    Result<> keepWork();

Q_SIGNALS:
    /// The window is on the screen: from now on, slow work holds nobody up.
    void firstFrameShown();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Exits exits();
    Library& library();
    /// Replaces the page that is showing. With null, it shows the front page.
    void showPage(QWidget* page);
    template <typename Widget>
    Widget* open(Widget* page);
    void showSettings();

    void setUpMatch(const std::vector<Level>& levels, PlayRequest request);
    /// With `areRandom`, the page is for all battle levels of the chosen ones' game.
    SetupPage* showSetup(const std::vector<Level>& chosen, bool areRandom);
    void startMatch(MatchSetup setup);
    /// Starts the match afterwards.
    void tellOpening(const MatchSetup& setup);
    /// Shows the map of the match's campaign, or else the front page.
    void goBackFrom(const MatchSetup& setup);
    void host(const HostChoice& choice);
    /// `chosen` is what the user has come to host, if anything.
    void visit(NetworkPage* page, const MatchSetup& chosen);
    void showShelf(MatchFileKind kind);
    void loadSave(const QString& path);
    void watchReplay(const QString& path);

    const Catalog& m_catalog;
    PlayContext m_context;
    Race m_race;
    FrontPage* m_front;
    PackPlayer* m_packPlayer = nullptr;
    bool m_hasPainted = false;
};

} // namespace gridfire
