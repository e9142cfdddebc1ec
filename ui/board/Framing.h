#pragma once

#include "gamecore/model/Game.h"
#include "ui/view/CellScale.h"

namespace gridfire {

/// Decides what part of a level is shown, and how large: all of it or, if that would be too small, what is round the
/// players. Places are in cells.
class Framing {
public:
    /// Unless the camera follows nobody, `own` seats are kept in view while any of them lives, and after that the
    /// others.
    void setCamera(Camera camera, SeatSet own) {
        m_camera = camera;
        m_followed = camera == Camera::Board ? SeatSet() : own;
    }
    SeatSet followed() const { return m_followed; }
    /// Shows these cells, wherever the players are.
    void watch(const QRectF& cells) { m_watched = cells; }

    /// Goes a tick's way towards what there is to show, or all the way.
    void aim(const Scene& scene, QSizeF viewport, Slant slant, bool atOnce);

    /// Returns the width of a cell in device-independent pixels.
    qreal side() const { return m_side; }
    /// Returns as much of the level as the view has room for.
    QRectF cells() const { return m_cells; }
    /// Returns the middle of the players who are followed.
    QPointF subject() const { return m_subject; }

private:
    QRectF cellsOfInterest(const Scene& scene) const;

    SeatSet m_followed;
    Camera m_camera = Camera::Overview;
    QRectF m_watched;
    qreal m_side = 1;
    QRectF m_cells;
    QPointF m_subject;
};

} // namespace gridfire
