#include "ui/board/split/Panes.h"

#include <QLineF>

namespace gridfire {
namespace {

/// A pane that begins off its people still shows this many cells beyond them.
constexpr qreal minSightWhileGliding = 2;

/// Returns as much of a camera's offset from its people as keeps them in the pane.
QPointF offsetWithin(QPointF offset, QSizeF spareCells) {
    const QSizeF limit = ((spareCells / 2) - QSizeF(minSightWhileGliding, minSightWhileGliding)).expandedTo({0, 0});
    return {std::clamp(offset.x(), -limit.width(), limit.width()),
            std::clamp(offset.y(), -limit.height(), limit.height())};
}

} // namespace

bool Panes::agreeWith(const SplitScreen& split) const {
    return std::ranges::equal(m_panes, split.panes(), {}, &Pane::area, &SplitScreen::Pane::area) &&
           std::ranges::equal(m_panes, split.panes(), [](const Pane& have, const SplitScreen::Pane& want) {
               return want.seats.without(have.seats).empty();
           });
}

void Panes::rearrange(const SplitScreen& split, const Renderer& whole, QSizeF level, bool glides) {
    std::deque<Pane> panes;
    for (const auto& [seats, area] : split.panes()) {
        const QRectF people = split.placeOf(seats);
        const Pane* old = empty() ? nullptr : &nearestTo(people.center());
        const QPointF middle = QRectF(area).center();
        const QPointF seen =
            old != nullptr ? old->renderer->cellsAt(middle - old->area.topLeft(), 0) : whole.cellsAt(middle, 0);
        const QPointF offset =
            offsetWithin(seen - people.center(), (QSizeF(area.size()) / split.side()) - people.size());

        Pane& pane = panes.emplace_back(seats, area, people);
        pane.viewpoint.size = area.size();
        pane.viewpoint.framing.aimAt(people.center() + (glides ? offset : QPointF()), split.side(), level, area.size(),
                                     whole.slant(), true);
        pane.renderer = whole.forPane(pane.viewpoint, static_cast<int>(panes.size()));
    }
    m_panes.swap(panes);
}

void Panes::follow(const SplitScreen& split, const Renderer& whole, const Viewpoint& viewpoint, QSizeF level,
                   bool atOnce) {
    if (!agreeWith(split)) {
        rearrange(split, whole, level, !atOnce);
    }
    for (std::size_t index = 0; Pane & pane : m_panes) {
        pane.seats = split.panes()[index++].seats;
        pane.people = split.placeOf(pane.seats);
        pane.viewpoint.orbit = viewpoint.orbit;
        pane.viewpoint.shake = viewpoint.shake;
        pane.viewpoint.framing.setCamera(Camera::Close, pane.seats);
        pane.viewpoint.framing.aimAt(pane.people.center(), split.side(), level, pane.area.size(), whole.slant(),
                                     atOnce);
        pane.renderer->aim();
    }
}

void Panes::setOrbit(const Orbit& orbit) {
    for (Pane& pane : m_panes) {
        pane.viewpoint.orbit = orbit;
    }
}

const Panes::Pane& Panes::nearestTo(QPointF cells) const {
    return *std::ranges::min_element(m_panes, {}, [cells](const Pane& pane) {
        const QRectF& people = pane.people;
        return QLineF(cells, {std::clamp(cells.x(), people.left(), people.right()),
                              std::clamp(cells.y(), people.top(), people.bottom())})
            .length();
    });
}

const Panes::Pane& Panes::at(QPointF place) const {
    const auto found =
        std::ranges::find_if(m_panes, [place](const Pane& pane) { return QRectF(pane.area).contains(place); });
    return found != m_panes.end() ? *found : m_panes.front();
}

} // namespace gridfire
