#include "ui/board/Framing.h"

#include "gamecore/model/parts/MissionScene.h"
#include "ui/view/Sprites.h"

namespace gridfire {
namespace {

/// A level is shown whole for as long as its cells can be this large.
constexpr qreal minWholeSide = 22;
constexpr qreal followingSide = 48;
constexpr qreal maxSide = 160;
/// The camera zooms in steps, since each step rasterises all sprites anew.
constexpr qreal zoomStep = 1.25;
constexpr qreal sightCells = 4;
constexpr qreal easingPerTick = 0.12;
constexpr QSizeF marginCells{0.4, 0.6};

qreal sideThatFits(QSizeF cells, QSizeF viewport, Slant slant) {
    const QSizeF extent = extentOf(cells, slant);
    return std::min(viewport.width() / extent.width(), viewport.height() / extent.height());
}

} // namespace

QRectF Framing::cellsOfInterest(const Scene& scene) const {
    QRectF followed;
    QRectF all;
    const auto add = [&](Seat seat, Point position) {
        const QRectF sight = QRectF(inCells(position), QSizeF(0, 0)).marginsAdded(QMarginsF() + sightCells);
        all |= sight;
        followed |= m_followed.contains(seat) ? sight : QRectF();
    };
    for (const SeatState& seat : scene.seats) {
        if (seat.alive) {
            add(seat.seat, seat.position);
        }
    }
    // Whoever has fallen first sees why, and is then shown where they will return.
    for (const Comeback& comeback : scene.parts.get<part::Comebacks>().all) {
        const auto fallen = std::ranges::find(scene.seats, comeback.seat, &SeatState::seat);
        const bool lingers = fallen != scene.seats.end() && comeback.tick - scene.tick > ticksPerSecond;
        add(comeback.seat, lingers ? fallen->position : comeback.position);
    }
    return m_watched | (followed.isNull() ? all : followed);
}

void Framing::aim(const Scene& scene, QSizeF viewport, Slant slant, bool atOnce) {
    const QSizeF level(scene.terrain.width(), scene.terrain.height());
    const qreal wholeSide = sideThatFits(level + marginCells, viewport, slant);
    QRectF interest = cellsOfInterest(scene);
    if (interest.isEmpty() && atOnce) {
        interest = QRectF({}, level);
    }
    if (!interest.isEmpty()) {
        m_subject = atOnce ? interest.center() : m_subject + ((interest.center() - m_subject) * easingPerTick);
    }
    if (wholeSide >= (m_camera == Camera::Close ? followingSide : minWholeSide)) {
        m_side = std::min(wholeSide, maxSide);
    } else if (!interest.isEmpty()) {
        const qreal fitting = sideThatFits(interest.size(), viewport, slant);
        qreal side = followingSide;
        while (side > fitting && side > 1) {
            side /= zoomStep;
        }
        // Zooms in only with room to spare, or it would flicker between two steps.
        if (atOnce || side < m_side || fitting > side * 1.1) {
            m_side = std::max(side, wholeSide);
        }
    }
    const qreal rowDepth = extentOf({0, 1}, slant).height() - extentOf({0, 0}, slant).height();
    const QSizeF room = (QSizeF(viewport.width(), viewport.height() / rowDepth) / std::max(m_side, 1e-3)) -
                        (marginCells + extentOf({0, 0}, slant));
    const QSizeF shown = m_side > wholeSide ? room.boundedTo(level) : level;
    m_cells = {{std::clamp(m_subject.x() - (shown.width() / 2), 0.0, level.width() - shown.width()),
                std::clamp(m_subject.y() - (shown.height() / 2), 0.0, level.height() - shown.height())},
               shown};
}

} // namespace gridfire
