#pragma once

#include "gamecore/store/progress/Campaign.h"
#include "ui/play/PlayContext.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace gridfire {

class ClearPanel;
class ClearShelf;
class Race;
class StarLine;
class StopPicture;

/// Shows the level that is chosen on the map: what it looks like and asks for, and what the player has done on it.
class StopPanel final : public QFrame {
    Q_OBJECT

public:
    /// A clear is watched in the place of `page`. All but the context must outlive the panel.
    StopPanel(const Playlist& playlist, const Campaign& campaign, Race& race, QWidget& page,
              const PlayContext& context);
    ~StopPanel() override;

    void showStop(int stop, const QString& caption, int partySize);
    /// From the next stop on, it offers neither races nor clears to watch.
    void offerOnlyChoosing() { m_isOnlyForChoosing = true; }

Q_SIGNALS:
    void playRequested();
    /// The party is too small for the level.
    void partnerRequested();
    void skipRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showGoal(int stop);
    void showClears(int stop);
    void showProof();
    QString obstacleOf(int stop, int partySize) const;

    const Playlist& m_playlist;
    const Campaign& m_campaign;
    Race& m_race;
    QWidget& m_page;
    PlayContext m_context;
    QByteArray m_digest;
    bool m_isOnlyForChoosing = false;
    /// Both are null unless the level is an open mission.
    std::unique_ptr<ClearShelf> m_shelf;
    std::unique_ptr<ClearPanel> m_clears;
    QLabel* m_caption;
    QLabel* m_name;
    StopPicture* m_picture;
    QLabel* m_description;
    QLabel* m_goal;
    std::array<StarLine*, 3> m_stars{};
    QLabel* m_best;
    QLabel* m_proof;
    QLabel* m_obstacle;
    QPushButton* m_partner;
    QPushButton* m_skip;
    QPushButton* m_play;
};

} // namespace gridfire
