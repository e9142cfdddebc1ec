#pragma once

#include "app/desktop/Page.h"
#include "gamecore/store/progress/Campaign.h"
#include "gamecore/store/progress/Profiles.h"
#include "ui/play/PlayContext.h"

class QLabel;
class QPushButton;

namespace gridfire {

class MapView;
class PartyBar;
class Race;
class StopPanel;
class StoryCard;
struct MatchSetup;

/// A campaign's map, with the progress of the first seat's player.
class MapPage final : public Page {
    Q_OBJECT

public:
    /// The players come from the level that they have just played, and walk on if that has opened the next.
    MapPage(Playlist playlist, Race& race, const PlayContext& context, std::optional<int> lastPlayed = {});
    ~MapPage() override;

    const Playlist& playlist() const { return m_playlist; }
    const Campaign& campaign() const { return m_campaign; }

    /// Makes it a map on which the host of an open lobby picks a level, which comes as hostRequested.
    void chooseForLobby();

Q_SIGNALS:
    /// `table` has the seats and the bots.
    void playRequested(int stop, const gridfire::MatchSetup& table);
    void hostRequested(int stop);
    void endingRequested(gridfire::SeatSet party);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeTopBar();
    void reloadProgress();
    void showChosen();
    void showTrouble();
    QString captionOf(int stop) const;
    void tellStories(bool isAskedFor);
    void play();
    void skip();

    Playlist m_playlist;
    PlayContext m_context;
    Profiles m_profiles;
    ProfileId m_player;
    PackProgress m_progress;
    Campaign m_campaign;
    MapView* m_map;
    StopPanel* m_panel;
    PartyBar* m_party;
    StoryCard* m_story;
    QLabel* m_trouble;
    QWidget* m_banner = nullptr;
    QPushButton* m_earlier = nullptr;
    QPushButton* m_later = nullptr;
    QPushButton* m_retell = nullptr;
    QPushButton* m_ending = nullptr;
    QPushButton* m_host = nullptr;
    bool m_isForLobby = false;
    /// It is -1 until a world has been shown.
    int m_shownWorld = -1;
};

} // namespace gridfire
