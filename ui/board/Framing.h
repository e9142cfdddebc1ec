#pragma once

#include "gamecore/model/Game.h"
#include "ui/view/CellScale.h"

namespace gridfire {

/// Where a camera looks for a seat, in cells.
struct Whereabouts {
    Seat seat{};
    QPointF place;
};

/// Returns those of the seats that are in play: the living, the fallen who still have a character, and those who wait
/// to return.
std::vector<Whereabouts> whereaboutsIn(const Scene& scene);

/// Decides what part of a level is shown, and how large: all of it or, if that would be too small, what is round the
/// players. Places are in cells.
class Framing {
public:
    /// A camera that follows shows this many cells beyond each player.
    static constexpr qreal sightCells = 4;

    /// The camera zooms out in steps, since each step rasterises all sprites anew. Step 0 is the closest.
    static constexpr qreal sideAtStep(int step) {
        qreal side = 48;
        for (; step > 0; --step) {
            side /= 1.25;
        }
        return side;
    }
    static qreal sideThatFits(QSizeF cells, QSizeF viewport, Slant slant);
    /// Returns the closest step that fits. It zooms in from `now` only with room to spare, or it would flicker.
    static qreal steppedSide(qreal fitting, std::optional<qreal> now);
    /// Whether the whole level fits with cells of a good size.
    static bool showsWellWhole(QSizeF level, QSizeF viewport, Slant slant);

    /// Unless the camera follows nobody, `own` seats are kept in view while any of them is in play, and after that the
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
    /// Does the same for a pane, whose subject and size of cells are given.
    void aimAt(QPointF subject, qreal side, QSizeF level, QSizeF viewport, Slant slant, bool atOnce);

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
