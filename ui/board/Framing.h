#pragma once

#include "gamecore/model/Scene.h"
#include "ui/view/CellScale.h"

namespace gridfire {

/// Decides what part of a level is shown, and how large: all of it or, if that would be too small, what is round the
/// players. Places are in cells.
class Framing {
public:
    /// These seats are kept in view while any of them lives, and after that the others.
    void follow(SeatSet seats) { m_followed = seats; }
    SeatSet followed() const { return m_followed; }
    /// For a game with a radar: a level is shown whole only if it can be about as large as when following.
    void stayClose() { m_staysClose = true; }
    /// Shows these cells, wherever the players are.
    void watch(const QRectF& cells) { m_watched = cells; }

    /// Goes a tick's way towards what there is to show, or all the way.
    void aim(const Scene& scene, QSizeF viewport, Slant slant, bool atOnce);

    /// Of a cell, in device-independent pixels.
    qreal side() const { return m_side; }
    /// As much of the level as the view has room for.
    QRectF cells() const { return m_cells; }
    /// The middle of those who are followed.
    QPointF subject() const { return m_subject; }

private:
    QRectF cellsOfInterest(const Scene& scene) const;

    SeatSet m_followed;
    bool m_staysClose = false;
    QRectF m_watched;
    qreal m_side = 1;
    QRectF m_cells;
    QPointF m_subject;
};

} // namespace gridfire
