#include "ui/board/split/SplitScreen.h"

#include "ui/board/split/Tilings.h"

#include <QLineF>
#include <QMarginsF>
#include <QPolygonF>
#include <QTransform>
#include <QVector2D>

#include <limits>
#include <ranges>

namespace gridfire {
namespace {

/// People who share a pane see at least this many cells beyond each other.
constexpr qreal sightInPane = 3;
/// Before people come to share a pane, this much of it and at least this many cells must be to spare.
constexpr qreal spareShare = 0.22;
constexpr qreal minSpareCells = 2;
/// A pane zooms in only if it still shows this many cells.
constexpr QSizeF roomyCells{17, 15};
/// Panes change places when that lessens their disorder by this much. Two do so once their players have gone nearly a
/// quarter turn round each other.
constexpr qreal disorderWorthMending = 0.9;
/// A view smaller than this has no room for panes.
constexpr QSize minSplitViewport{400, 300};

} // namespace

QRectF SplitScreen::placeOf(SeatSet seats) const {
    QPolygonF places;
    for (const Seat seat : seats) {
        places.push_back(m_places[seat]);
    }
    return places.boundingRect();
}

void SplitScreen::notePlaces(const std::vector<Whereabouts>& people, bool atOnce) {
    for (const Seat seat : SeatSet(m_people)) {
        if (atOnce || ++m_ticksGone[seat] > lingerTicks) {
            m_people.erase(seat);
        }
    }
    for (const auto& [seat, place] : people) {
        m_people.insert(seat);
        m_places[seat] = place;
        m_ticksGone[seat] = 0;
    }
}

bool SplitScreen::holds(const Pane& pane, Fit fit) const {
    if (pane.seats.size() < 2) {
        return true;
    }
    const qreal sight = pane.area.size() == m_screen.viewport ? Framing::sightCells : sightInPane;
    const QSizeF needed = extentOf((placeOf(pane.seats) + (QMarginsF() + sight)).size(), m_screen.slant);
    const QSizeF room = QSizeF(pane.area.size()) / minSide;
    const auto usable = [fit](qreal cells) {
        return fit == Fit::Just ? cells : cells - std::max(cells * spareShare, minSpareCells);
    };
    return needed.width() <= usable(room.width()) && needed.height() <= usable(room.height());
}

std::vector<SeatSet> SplitScreen::withNearestJoined(std::vector<SeatSet> groups) const {
    std::pair<std::size_t, std::size_t> nearest{0, 1};
    qreal least = std::numeric_limits<qreal>::max();
    for (std::size_t one = 0; one < groups.size(); ++one) {
        for (std::size_t other = one + 1; other < groups.size(); ++other) {
            const QRectF both = placeOf(groups[one] | groups[other]);
            if (const qreal span = std::max(both.width(), both.height()); span < least) {
                least = span;
                nearest = {one, other};
            }
        }
    }
    groups[nearest.first] = groups[nearest.first] | groups[nearest.second];
    groups.erase(groups.begin() + static_cast<std::ptrdiff_t>(nearest.second));
    return groups;
}

QPointF SplitScreen::seenPlaceOf(SeatSet seats) const {
    return QTransform().rotate(m_screen.yawDegrees).map(placeOf(seats).center());
}

/// It is 0 if each pane lies from each other one just as its people do, and 2 if all lie the opposite way.
qreal SplitScreen::disorderOf(const std::vector<Pane>& panes) const {
    std::vector<QPointF> places;
    std::ranges::transform(panes, std::back_inserter(places),
                           [this](const Pane& pane) { return seenPlaceOf(pane.seats); });
    qreal sum = 0;
    int pairs = 0;
    for (std::size_t one = 0; one < panes.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other, ++pairs) {
            sum += 1 -
                   QVector2D::dotProduct(QVector2D(places[one] - places[other]).normalized(),
                                         QVector2D(panes[one].area.center() - panes[other].area.center()).normalized());
        }
    }
    return sum / std::max(pairs, 1);
}

/// Returns none if the groups fit no tiling.
std::vector<SplitScreen::Pane> SplitScreen::bestPanesFor(const std::vector<SeatSet>& groups) const {
    std::vector<Pane> best;
    qreal least = std::numeric_limits<qreal>::max();
    for (const Tiling& tiling : tilingsOf(m_screen.viewport, static_cast<int>(groups.size()))) {
        const auto along = [&](bool isAcross) {
            return
                [this, isAcross](SeatSet seats) { return isAcross ? seenPlaceOf(seats).x() : seenPlaceOf(seats).y(); };
        };
        std::vector<SeatSet> sorted = groups;
        std::ranges::stable_sort(sorted, {}, along(!tiling.hasRows));
        std::vector<Pane> panes;
        for (const std::vector<QRect>& strip : tiling.strips) {
            const std::span<SeatSet> inStrip = std::span(sorted).subspan(panes.size(), strip.size());
            std::ranges::stable_sort(inStrip, {}, along(tiling.hasRows));
            for (std::size_t tile = 0; tile < strip.size(); ++tile) {
                panes.push_back({inStrip[tile], strip[tile]});
            }
        }
        if (std::ranges::all_of(panes, [this](const Pane& pane) { return holds(pane, Fit::WithRoomToSpare); })) {
            if (const qreal disorder = disorderOf(panes); disorder < least) {
                least = disorder;
                best = std::move(panes);
            }
        }
    }
    return best;
}

/// Returns the fewest panes that have room to spare. One for each person always has.
std::vector<SplitScreen::Pane> SplitScreen::plan() const {
    std::vector<std::vector<SeatSet>> groupings(1);
    for (const Seat seat : m_people) {
        groupings.front().push_back({seat});
    }
    while (groupings.back().size() > 1) {
        groupings.push_back(withNearestJoined(groupings.back()));
    }
    for (const std::vector<SeatSet>& groups : groupings | std::views::reverse) {
        if (const std::vector<Pane> panes = bestPanesFor(groups); !panes.empty()) {
            return panes.size() > 1 ? panes : std::vector<Pane>();
        }
    }
    return {};
}

bool SplitScreen::isBetter(const std::vector<Pane>& panes) const {
    return panes.size() < m_panes.size() ||
           (panes.size() == m_panes.size() && disorderOf(m_panes) - disorderOf(panes) > disorderWorthMending);
}

bool SplitScreen::showsEverybody() const {
    if (m_panes.empty()) {
        return holds({m_people, QRect({}, m_screen.viewport)}, Fit::Just);
    }
    SeatSet shown;
    for (const Pane& pane : m_panes) {
        if (pane.seats.empty() || !holds(pane, Fit::Just)) {
            return false;
        }
        shown = shown | pane.seats;
    }
    return shown == m_people;
}

void SplitScreen::update(const std::vector<Whereabouts>& people, const Screen& screen, bool atOnce) {
    atOnce = atOnce || screen.viewport != m_screen.viewport;
    m_screen = screen;
    notePlaces(people, atOnce);
    const bool maySplit = m_people.size() > 1 && screen.viewport.expandedTo(minSplitViewport) == screen.viewport &&
                          !Framing::showsWellWhole(screen.level, screen.viewport, screen.slant);
    if (atOnce || !maySplit) {
        m_panes.clear();
    }
    if (!maySplit) {
        return;
    }
    for (Pane& pane : m_panes) {
        pane.seats = pane.seats & m_people;
    }
    const bool isSound = showsEverybody();
    m_ticksUnchanged = std::min(m_ticksUnchanged + 1, restTicks);
    if (!isSound || (!m_panes.empty() && m_ticksUnchanged == restTicks)) {
        if (std::vector<Pane> panes = plan(); !isSound || isBetter(panes)) {
            m_panes = std::move(panes);
            m_ticksUnchanged = 0;
        }
    }
    zoom(m_ticksUnchanged == 0);
}

void SplitScreen::zoom(bool atOnce) {
    qreal fitting = Framing::sideAtStep(0);
    for (const Pane& pane : m_panes) {
        const QSizeF cells = (placeOf(pane.seats) + (QMarginsF() + sightInPane)).size().expandedTo(roomyCells);
        fitting = std::min(fitting, Framing::sideThatFits(cells, pane.area.size(), m_screen.slant));
    }
    m_side = std::max(Framing::steppedSide(fitting, atOnce ? std::nullopt : std::optional(m_side)), minSide);
}

} // namespace gridfire
