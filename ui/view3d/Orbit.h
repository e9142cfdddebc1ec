#pragma once

#include "gamecore/base/Geometry.h"

#include <QMatrix4x4>
#include <QRectF>

namespace gridfire {

/// Returns the point in 3D that is so high over a place on the ground.
QVector3D inWorld(QPointF ground, qreal height = 0);

/// From where the user looks at the level in 3D.
class Orbit {
public:
    /// At 0 the camera looks north, and more takes it round to the east.
    qreal yawDegrees() const { return m_yawDegrees; }
    /// The pitch is measured from the horizon.
    qreal pitchDegrees() const { return m_pitchDegrees; }
    /// At 1, what the camera is to show just fits.
    qreal zoom() const { return m_zoom; }
    /// Returns how many steps the zoom is from 1.
    qreal zoomSteps() const;

    Orbit turned(qreal yawDegrees, qreal pitchDegrees) const;
    Orbit zoomed(qreal steps) const;

    /// The way on the level that runs most nearly like this one on the screen, where north is up.
    Direction onLevel(Direction onScreen) const;

    bool operator==(const Orbit&) const = default;

private:
    qreal m_yawDegrees = 0;
    qreal m_pitchDegrees = 58;
    qreal m_zoom = 1;
};

/// A camera in its place.
class Lens {
public:
    /// Shows all of `cells`; as the orbit zooms in, it closes on `subject`.
    Lens(const Orbit& orbit, const QRectF& cells, QPointF subject, QSizeF viewport);

    const QMatrix4x4& worldToClip() const { return m_worldToClip; }
    QVector3D eye() const { return m_eye; }
    qreal yawDegrees() const { return m_yawDegrees; }

    /// Where a point so high over the ground is in the viewport. Both are in cells.
    QPointF project(QPointF ground, qreal height = 0) const;
    /// This is the inverse of project().
    QPointF unproject(QPointF place, qreal height = 0) const;
    /// How wide a cell there is in the viewport.
    qreal cellSideAt(QPointF ground) const;
    /// Bounds the ground that is in the picture.
    QRectF cellsInSight() const;

private:
    QSizeF m_viewport;
    qreal m_yawDegrees;
    QVector3D m_eye;
    QMatrix4x4 m_worldToClip;
};

} // namespace gridfire
