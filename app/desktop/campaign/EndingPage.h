#pragma once

#include "app/desktop/Page.h"
#include "gamecore/store/progress/Campaign.h"
#include "ui/play/PlayContext.h"

#include <QVariantAnimation>

namespace gridfire {

class Theme;

/// The ceremony at a campaign's end: the players with their trophy, the ending's story, and then their totals.
class EndingPage final : public Page {
    Q_OBJECT

public:
    EndingPage(const Playlist& playlist, const Campaign& campaign, SeatSet party, const PlayContext& context);

Q_SIGNALS:
    void mapRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeTotals(const Campaign& campaign);
    void paintWinners(QPainter& painter, QPointF foot, qreal unit, qreal seconds) const;
    void paintConfetti(QPainter& painter, qreal seconds) const;

    std::shared_ptr<const Theme> m_theme;
    char m_floor;
    QString m_title;
    SeatSet m_party;
    /// The room in which the players stand.
    QWidget* m_stage;
    QVariantAnimation m_seconds;
};

} // namespace gridfire
