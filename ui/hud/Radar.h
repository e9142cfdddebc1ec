#pragma once

#include "gamecore/match/Feed.h"
#include "ui/theme/Theme.h"

#include <QWidget>

namespace gridfire {

/// What lies round the players, from above: walls, and whatever the theme gives a blip. Each corner counts the goals
/// that lie in that quarter, however far off.
class Radar final : public QWidget {
    Q_OBJECT

public:
    Radar(const Feed& feed, QWidget* parent);

    /// It follows the feed a few times a second.
    void refresh();

    /// Counts the goals to the north-west, north-east, south-west and south-east of the radar's middle.
    std::array<int, 4> goalsByQuarter() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::shared_ptr<const Theme> theme() const { return Theme::ofLevel(m_feed.game(), m_feed.level()); }
    /// Returns the place, in cells, that is between the people here, or else between all who live.
    QPointF middle() const;
    void paintBlips(QPainter& painter) const;
    void paintQuarters(QPainter& painter) const;

    const Feed& m_feed;
    std::optional<int> m_shownTick;
    Grid<char> m_terrain;
    /// The picture has a pixel for each cell.
    QImage m_walls;
};

} // namespace gridfire
