#pragma once

#include <QPixmap>

#include <deque>
#include <memory>

class QSvgRenderer;

namespace gridfire {

/// The frames of one animation, or the variants of one tile: groups of an SVG sheet, each in a square of its own.
class Clip {
public:
    struct Style {
        /// Higher layers are drawn over lower ones.
        int layer = 0;
        int ticksPerFrame = 6;
        /// The order in which a loop shows the frames; all in turn if it is empty.
        std::vector<int> sequence;
        /// For a status: how opaque whoever has it is drawn.
        double hostOpacity = 1;
        /// However far a view zooms out, it draws this no smaller, in device-independent pixels.
        int leastSide = 0;
    };

    /// The frames are the groups `prefix`-0, `prefix`-1 and so on. There may be none.
    Clip(std::shared_ptr<QSvgRenderer> sheet, const QString& prefix, Style style);

    const Style& style() const { return m_style; }
    int frameCount() const { return static_cast<int>(m_frameIds.size()); }
    int durationTicks() const { return frameCount() * m_style.ticksPerFrame; }

    int loopingFrame(int tick) const;
    /// For a clip that plays once in `duration` ticks.
    int frameAfter(int ticks, int duration) const;

    /// Rasterised once for each size that is in use. `pixels` are the device's.
    QPixmap pixmap(int frame, int pixels, qreal pixelRatio) const;

private:
    struct Rendering {
        int pixels = 0;
        qreal pixelRatio = 1;
        std::vector<QPixmap> frames;
    };

    std::shared_ptr<QSvgRenderer> m_sheet;
    QStringList m_frameIds;
    Style m_style;
    mutable std::deque<Rendering> m_renderings;
};

} // namespace gridfire
