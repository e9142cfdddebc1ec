#pragma once

#include "ui/board/Renderer.h"
#include "ui/board/split/SplitScreen.h"

#include <deque>

namespace gridfire {

/// The cameras of a split screen. There are none while the view is whole.
class Panes {
public:
    struct Pane {
        SeatSet seats;
        QRect area;
        /// Where its people are, in cells.
        QRectF people;
        Viewpoint viewpoint;
        /// Its places on the screen count from the corner of `area`.
        std::unique_ptr<Renderer> renderer;
    };

    const std::deque<Pane>& all() const { return m_panes; }
    bool empty() const { return m_panes.empty(); }
    void clear() { m_panes.clear(); }

    /// Whether these are the panes that the split asks for.
    bool agreeWith(const SplitScreen& split) const;
    /// Follows the split, and its people by a tick's way or all the way. A new pane starts with its people where they
    /// were on the screen, and glides from there. `whole` and `viewpoint` are those of the view when it is not split.
    void follow(const SplitScreen& split, const Renderer& whole, const Viewpoint& viewpoint, QSizeF level, bool atOnce);
    void setOrbit(const Orbit& orbit);

    // There must be panes for these two.
    /// Returns the pane whose people are nearest to a place on the level.
    const Pane& nearestTo(QPointF cells) const;
    /// Returns the pane at a place in the viewport, or else the first.
    const Pane& at(QPointF place) const;

private:
    void rearrange(const SplitScreen& split, const Renderer& whole, QSizeF level, bool glides);

    /// A renderer refers to the viewpoint beside it, so panes never move in memory.
    std::deque<Pane> m_panes;
};

} // namespace gridfire
