#include "ui/view3d/Orbit.h"

#include <QLineF>
#include <QPolygonF>
#include <QtMath>

namespace gridfire {
namespace {

constexpr float fieldOfViewDegrees = 30;
/// More than half the field of view, so that the horizon is never in the picture.
constexpr qreal minPitchDegrees = 24;
constexpr qreal maxPitchDegrees = 88;
constexpr qreal minZoom = 0.7;
constexpr qreal maxZoom = 4;
constexpr qreal zoomPerStep = 1.15;
constexpr float margin = 1.02F;
/// The fit leaves room for what stands on the ground, and for the ground's edge.
constexpr std::array fittedHeights{-0.4F, 0.8F};

} // namespace

QVector3D inWorld(QPointF ground, qreal height) {
    return {static_cast<float>(ground.x()), static_cast<float>(height), static_cast<float>(ground.y())};
}

Orbit Orbit::turned(qreal yawDegrees, qreal pitchDegrees) const {
    Orbit orbit = *this;
    orbit.m_yawDegrees = std::remainder(m_yawDegrees + yawDegrees, 360);
    orbit.m_pitchDegrees = std::clamp(m_pitchDegrees + pitchDegrees, minPitchDegrees, maxPitchDegrees);
    return orbit;
}

qreal Orbit::zoomSteps() const {
    return qLn(m_zoom) / qLn(zoomPerStep);
}

Orbit Orbit::zoomed(qreal steps) const {
    Orbit orbit = *this;
    orbit.m_zoom = std::clamp(m_zoom * qPow(zoomPerStep, steps), minZoom, maxZoom);
    return orbit;
}

Direction Orbit::onLevel(Direction onScreen) const {
    return allDirections[(static_cast<int>(onScreen) + 4 - qRound(m_yawDegrees / 90)) % 4];
}

Lens::Lens(const Orbit& orbit, const QRectF& cells, QPointF subject, QSizeF viewport)
    : m_viewport(viewport.expandedTo({1, 1})), m_yawDegrees(orbit.yawDegrees()) {
    QMatrix4x4 turn;
    turn.rotate(static_cast<float>(orbit.pitchDegrees()), 1, 0, 0);
    turn.rotate(static_cast<float>(-orbit.yawDegrees()), 0, 1, 0);
    const auto aspect = static_cast<float>(m_viewport.width() / m_viewport.height());
    const float rise = qTan(qDegreesToRadians(fieldOfViewDegrees / 2)) / margin;

    // Each side of the picture is a plane through the eye. Pushed in until they touch, they leave the eye its place.
    constexpr float max = std::numeric_limits<float>::max();
    QVector4D reach(-max, -max, -max, -max);
    for (const QPointF corner : QPolygonF(cells)) {
        for (const float height : fittedHeights) {
            const QVector3D point = turn.map(inWorld(corner - cells.center(), height));
            reach = {std::max(reach[0], point.z() + (point.x() / (rise * aspect))),
                     std::max(reach[1], point.z() - (point.x() / (rise * aspect))),
                     std::max(reach[2], point.z() + (point.y() / rise)),
                     std::max(reach[3], point.z() - (point.y() / rise))};
        }
    }
    const QVector3D fitted((reach[0] - reach[1]) * rise * aspect / 2, (reach[2] - reach[3]) * rise / 2,
                           std::max(reach[0] + reach[1], reach[2] + reach[3]) / 2);
    const auto zoom = static_cast<float>(orbit.zoom());
    const QPointF focus = cells.center() + ((subject - cells.center()) * std::max(1 - (1 / orbit.zoom()), 0.0));
    m_eye = inWorld(focus, 0) + turn.transposed().map(fitted / zoom);

    const float distance = fitted.z() / zoom;
    m_worldToClip.perspective(fieldOfViewDegrees, aspect, distance / 10, distance * 8);
    m_worldToClip *= turn;
    m_worldToClip.translate(-m_eye);
}

QPointF Lens::project(QPointF ground, qreal height) const {
    const QVector3D clip = m_worldToClip.map(inWorld(ground, height));
    return {(clip.x() + 1) / 2 * m_viewport.width(), (1 - clip.y()) / 2 * m_viewport.height()};
}

qreal Lens::cellSideAt(QPointF ground) const {
    const qreal yaw = qDegreesToRadians(m_yawDegrees);
    return std::max(QLineF(project(ground), project(ground + QPointF(qCos(yaw), -qSin(yaw)))).length(), 0.1);
}

QPointF Lens::unproject(QPointF place, qreal height) const {
    const QPointF clip((2 * place.x() / m_viewport.width()) - 1, 1 - (2 * place.y() / m_viewport.height()));
    const QVector3D ray = m_worldToClip.inverted().map(QVector3D(clip)) - m_eye;
    // Above the picture the ray may never come down.
    const QVector3D hit = m_eye - (ray * ((m_eye.y() - static_cast<float>(height)) / std::min(ray.y(), -1e-3F)));
    return {hit.x(), hit.z()};
}

QRectF Lens::cellsInSight() const {
    QPolygonF ground;
    for (const QPointF corner : QPolygonF(QRectF({}, m_viewport))) {
        ground.push_back(unproject(corner));
    }
    return ground.boundingRect();
}

} // namespace gridfire
