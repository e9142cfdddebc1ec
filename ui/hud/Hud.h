#pragma once

#include "gamecore/match/Feed.h"
#include "ui/input/Devices.h"
#include "ui/theme/Theme.h"

#include <QWidget>

namespace gridfire {

class Radar;

/// What its person has called themselves, or "Player 1", or "Bot 3".
QString nameOfSeat(Seat seat, const MatchSetup& setup);

/// "Silver", or "Team 1".
QString nameOfTeam(int team, const GameInfo& game);

/// Whether any two of its seats are of one team.
bool hasTeams(const Scene& scene);

/// "1:05".
QString clockText(int seconds);

/// Stars for the wins, with empty ones for those still needed; a number where they would not fit.
void paintWins(QPainter& painter, const QRect& area, int wins, int winsNeeded);

/// The column beside the board: the round, its clocks, and a card for each seat. It repaints only when what it shows
/// has changed.
class Hud final : public QWidget {
    Q_OBJECT

public:
    /// With no `devices` it tells nobody's keys.
    Hud(const Feed& feed, const Devices* devices, QWidget* parent);

    const Devices* devices() const { return m_devices; }
    void refresh();
    void setHint(const QString& hint) { m_hint = hint; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Card {
        Seat seat{};
        int team = 0;
        bool isAlive = true;
        std::string fate;
        int wins = 0;
        std::vector<Stat> stats;
        /// The look of each timed effect, and the seconds left.
        std::vector<Stat> timers;
        std::string portrait;

        bool operator==(const Card&) const = default;
    };

    struct Content {
        int round = 0;
        std::vector<Stat> stats;
        std::vector<Card> cards;
        std::vector<ChartRoom> chart;

        bool operator==(const Content&) const = default;
    };

    const StatSpec* specOf(const Stat& stat) const { return m_feed.game().info().findStat(stat.id); }
    /// As it is shown: a gauge in steps, so that it is not repainted on every tick.
    Stat roughly(Stat stat) const;
    QString roundText() const;
    int paintHeader(QPainter& painter, int width) const;
    void paintCard(QPainter& painter, const Card& card, const QRect& area) const;
    void paintTeam(QPainter& painter, int team, const QRect& area) const;
    void paintStanding(QPainter& painter, const Card& card, const QRect& area) const;
    /// One of the figures may say what fills the gauge.
    void paintGauge(QPainter& painter, const Stat& stat, const std::vector<Stat>& among, const QRect& area) const;
    std::vector<Stat> gaugesOf(const Card& card) const;
    QRect paintGauges(QPainter& painter, const Card& card, QRect area) const;
    /// As many to a line as fit.
    QStringList keyLinesOf(const Card& card, int width) const;
    int heightFor(const Card& card, int width) const;
    int paintStats(QPainter& painter, const Card& card, const QRect& area) const;
    void paintSlots(QPainter& painter, const std::vector<Stat>& items, const QRect& area) const;
    QPixmap pictureOfItem(const Stat& item, int side, qreal ratio) const;
    const Theme& theme() const { return Theme::of(m_feed.game(), m_feed.level().theme); }

    const Feed& m_feed;
    const Devices* m_devices;
    /// Null unless the game has one.
    Radar* m_radar = nullptr;
    Content m_content;
    QString m_hint;
    /// As last painted.
    int m_headerHeight = 0;
};

} // namespace gridfire
