#include "ui/board/Framing.h"

#include "gamecore/model/parts/MissionScene.h"
#include "ui/view/Sprites.h"

namespace gridfire {
namespace {

/// A level is shown whole for as long as its cells can be this large.
constexpr qreal minWholeSide = 22;
constexpr qreal maxSide = 160;
constexpr qreal easingPerTick = 0.12;
constexpr QSizeF marginCells{0.4, 0.6};

} // namespace

std::vector<Whereabouts> whereaboutsIn(const Scene& scene) {
    const std::vector<Comeback>& comebacks = scene.parts.get<part::Comebacks>().all;
    std::vector<Whereabouts> all;
    for (const SeatState& seat : scene.seats) {
        if (const auto comeback = std::ranges::find(comebacks, seat.seat, &Comeback::seat);
            comeback != comebacks.end()) {
            // Whoever has fallen first sees why, and is then shown where they will return.
            const bool lingers = comeback->tick - scene.tick > ticksPerSecond;
            all.push_back({seat.seat, inCells(lingers ? seat.position : comeback->position)});
        } else if (seat.alive || seat.character) {
            all.push_back({seat.seat, inCells(seat.position)});
        }
    }
    return all;
}

qreal Framing::sideThatFits(QSizeF cells, QSizeF viewport, Slant slant) {
    const QSizeF extent = extentOf(cells, slant);
    return std::min(viewport.width() / extent.width(), viewport.height() / extent.height());
}

qreal Framing::steppedSide(qreal fitting, std::optional<qreal> now) {
    int step = 0;
    while (sideAtStep(step) > std::max(fitting, 1.0)) {
        ++step;
    }
    const qreal side = sideAtStep(step);
    // A camera that was far out still comes as close as it has room to spare for.
    return !now || side < *now || fitting > side * 1.1 ? side : std::max(*now, sideAtStep(step + 1));
}

bool Framing::showsWellWhole(QSizeF level, QSizeF viewport, Slant slant) {
    return sideThatFits(level + marginCells, viewport, slant) >= minWholeSide;
}

QRectF Framing::cellsOfInterest(const Scene& scene) const {
    QRectF followed;
    QRectF all;
    for (const auto& [seat, place] : whereaboutsIn(scene)) {
        const QRectF sight = QRectF(place, QSizeF(0, 0)).marginsAdded(QMarginsF() + sightCells);
        all |= sight;
        followed |= m_followed.contains(seat) ? sight : QRectF();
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
    qreal side = m_side;
    if (wholeSide >= (m_camera == Camera::Close ? sideAtStep(0) : minWholeSide)) {
        side = std::min(wholeSide, maxSide);
    } else if (!interest.isEmpty()) {
        const qreal fitting = sideThatFits(interest.size(), viewport, slant);
        side = std::max(steppedSide(fitting, atOnce ? std::nullopt : std::optional(m_side)), wholeSide);
    }
    aimAt(interest.isEmpty() ? m_subject : interest.center(), side, level, viewport, slant, atOnce);
}

void Framing::aimAt(QPointF subject, qreal side, QSizeF level, QSizeF viewport, Slant slant, bool atOnce) {
    m_subject = atOnce ? subject : m_subject + ((subject - m_subject) * easingPerTick);
    m_side = side;
    const qreal rowDepth = extentOf({0, 1}, slant).height() - extentOf({0, 0}, slant).height();
    const QSizeF room = (QSizeF(viewport.width(), viewport.height() / rowDepth) / std::max(m_side, 1e-3)) -
                        (marginCells + extentOf({0, 0}, slant));
    const QSizeF shown = m_side > sideThatFits(level + marginCells, viewport, slant) ? room.boundedTo(level) : level;
    m_cells = {{std::clamp(m_subject.x() - (shown.width() / 2), 0.0, level.width() - shown.width()),
                std::clamp(m_subject.y() - (shown.height() / 2), 0.0, level.height() - shown.height())},
               shown};
}

} // namespace gridfire
