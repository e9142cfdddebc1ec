#pragma once

#include "app/desktop/Page.h"
#include "app/desktop/network/host/HostChoice.h"
#include "gamecore/store/progress/PackSteps.h"
#include "ui/play/PlayContext.h"

namespace gridfire {

class Campaign;
class Race;

/// Leads through a pack: from its set-up, through a match for each game in it, to its ending. Each match carries
/// its Playthrough, so a loaded save goes on like any other match.
class PackPlayer final : public QObject {
    Q_OBJECT

public:
    /// `library` gives the library as it was last read. Dialogs are the window's, and the player is its child.
    PackPlayer(QWidget& window, std::function<const Library&()> library, Race& race, const PlayContext& context);

    /// Shows the pack's set-up, or a campaign's map.
    void setUp(const QString& packPath);
    void host(const QString& packPath);
    /// Goes on from a match of a pack that is over.
    void proceed(const gridfire::Match& match, gridfire::PackStep step);
    /// Shows the map of the campaign that this match is of.
    void returnToMap(const gridfire::MatchSetup& setup);

Q_SIGNALS:
    /// The receiver takes the page over.
    void pageMade(gridfire::Page* page);
    /// The map was asked for, but its pack cannot be played any more.
    void packLost();
    void matchRequested(const gridfire::MatchSetup& setup);
    void hostingRequested(const gridfire::HostChoice& choice);

private:
    /// Reads the pack at this path as it is now. With a key, it reads another pack if only that has the key. If the
    /// pack cannot be played, the user is told why.
    std::optional<Playlist> read(const QString& path, const std::optional<std::string>& key = {}) const;

    /// Shows the ending in its place, if the player has earned that and not seen it yet.
    void showMap(Playlist playlist, std::optional<int> lastPlayed = {}, SeatSet party = firstSeats(1));
    void showEnding(const Playlist& playlist, const Campaign& campaign, SeatSet party);
    /// Goes on after a win at the playthrough's first level.
    void goOnInCampaign(Playlist playlist, Playthrough playthrough);
    void start(const Playlist& playlist, const Playthrough& playthrough);

    QWidget& m_window;
    std::function<const Library&()> m_library;
    Race& m_race;
    PlayContext m_context;
    /// Two copies of a pack have one key, so the one that was set up last is preferred.
    QString m_lastPath;
};

} // namespace gridfire
