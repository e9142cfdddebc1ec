#pragma once

#include "gamecore/present/HudModel.h"
#include "ui/hud/Delay.h"
#include "ui/input/Devices.h"
#include "ui/theme/Theme.h"

#include <QWidget>

namespace gridfire {

class CardPainter;
class HeroCard;
class Radar;

/// The column beside the board: the round, its clocks, and a card for each seat. It repaints only when what it shows
/// has changed.
class Hud final : public QWidget {
    Q_OBJECT

public:
    /// Without `devices` it shows nobody's keys.
    Hud(const Feed& feed, const Devices* devices, QWidget* parent);

    const Devices* devices() const { return m_devices; }
    const HudModel& model() const { return m_model; }
    void refresh();
    void setHint(const QString& hint) { m_hint = hint; }
    void setDelays(const Delays& delays);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Returns where the header ends.
    int paintHeader(QPainter& painter, const CardPainter& cards) const;
    void paintBody(QPainter& painter, const CardPainter& cardPainter, int top, int bottom) const;
    /// These three are for a party with builds, whose cards are widgets of their own.
    void showParty(HudModel model);
    void placeHeroCards();
    void paintParty(QPainter& painter, const QRect& stale, int bottom) const;
    std::shared_ptr<const Theme> theme() const { return Theme::ofLevel(m_feed.game(), m_feed.level()); }

    const Feed& m_feed;
    const Devices* m_devices;
    /// It is null unless the game has a radar.
    Radar* m_radar = nullptr;
    std::vector<HeroCard*> m_heroCards;
    /// Where the last of those ends, in the units of the layout.
    int m_heroCardsBottom = 0;
    HudModel m_model;
    Delays m_delays;
    QString m_hint;
    /// The header's height in pixels, as it was last painted.
    int m_headerHeight = 0;
};

} // namespace gridfire
