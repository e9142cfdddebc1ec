#pragma once

#include "gamecore/model/Game.h"
#include "gamecore/model/parts/Journal.h"

#include <QPixmap>

class QPainter;

namespace gridfire {

/// Draws one panel of a story.
struct StoryPainter {
    const Game& game;
    const StoryPanel& panel;
    /// The panel's percentages are of this. The sky and the ground go on beyond it.
    QRect stage;

    QPixmap backdrop(QSize size, qreal pixelRatio) const;
    /// The figures move as `tick` runs.
    void paintFigures(QPainter& painter, const std::vector<std::string>& party, int tick) const;

private:
    int horizon() const { return stage.top() + (stage.height() * 62 / 100); }
    void paintSky(QPainter& painter, const QRect& area) const;
    void paintLand(QPainter& painter, const QRect& area, const std::string& theme) const;
};

} // namespace gridfire
