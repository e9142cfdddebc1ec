#include "app/desktop/campaign/WorldPainter.h"

#include "app/desktop/gallery/Artwork.h"
#include "gamecore/present/Looks.h"
#include "ui/style/Style.h"
#include "ui/view/Thumbnail.h"

#include <QFontMetricsF>
#include <QIcon>
#include <QPainter>

#include <cmath>
#include <numbers>

namespace gridfire {
namespace {

constexpr QColor roadTone{0xf6, 0xe3, 0xb0};
constexpr QColor plankTone{0xb9, 0x84, 0x4e};
constexpr QColor lockedTone{0x6b, 0x72, 0x99};
constexpr QColor clearedTone{0x3f, 0xa9, 0xf5};
constexpr QColor sideTone{0xb9, 0x7c, 0xf2};
constexpr QColor bossTone{0xe5, 0x48, 0x4d};
/// A stop is a disc that is seen from the front.
constexpr qreal discSquash = 0.74;

QRectF squareAt(QPointF centre, qreal side) {
    return {centre - QPointF(side / 2, side / 2), QSizeF(side, side)};
}

void drawIconAt(QPainter& painter, const QString& name, QPointF centre, qreal side) {
    icon(name).paint(&painter, squareAt(centre, side).toRect());
}

/// A required level is round, an optional one has six corners, and a boss has spikes, so that colour alone tells
/// nothing.
QPainterPath outlineOfStop(QPointF centre, qreal radius, bool isOptional, bool isBoss) {
    QPainterPath outline;
    if (!isOptional && !isBoss) {
        outline.addEllipse(centre, radius, radius * discSquash);
        return outline;
    }
    const int corners = isBoss ? 24 : 6;
    QPolygonF polygon;
    for (int corner = 0; corner < corners; ++corner) {
        const qreal angle = 2 * std::numbers::pi * corner / corners;
        const qreal reach = radius * (isBoss && corner % 2 == 1 ? 0.9 : 1.1);
        polygon << centre + (QPointF(std::cos(angle), std::sin(angle) * discSquash) * reach);
    }
    outline.addPolygon(polygon);
    outline.closeSubpath();
    return outline;
}

QColor toneOfStop(const Campaign::Stop& stop, bool isBoss) {
    if (!stop.isOpen) {
        return isBoss ? mixed(lockedTone, bossTone, 0.4F) : lockedTone;
    }
    if (isBoss || stop.isOptional) {
        return isBoss ? bossTone : sideTone;
    }
    return stop.isCleared() ? clearedTone : colour::accent;
}

} // namespace

QPixmap glimpseOfMap(const Playlist& playlist, const PackProgress& progress, QSize size, int stageHeight,
                     qreal pixelRatio) {
    const Campaign campaign(playlist, progress);
    const int stop = campaign.frontier();
    const WorldPlan plan(playlist, campaign, campaign.stop(stop).world);
    constexpr qreal cellsHigh = 6;
    const CellScale scale{std::max(qRound(stageHeight * pixelRatio / cellsHigh), 1), pixelRatio, Slant::Tilted};
    const QPointF place = plan.spot(stop).place;
    const QPointF corner = scale.placeOf({place.x(), (place.y() + plan.entrance.y()) / 2}) -
                           QPointF(size.width() * 0.3, stageHeight * 0.6);
    const QRectF area(QPointF((corner * pixelRatio).toPoint()) / pixelRatio, size);
    QPixmap picture = blankPicture(size, pixelRatio);
    QPainter painter(&picture);
    painter.translate(-area.topLeft());
    WorldPainter(playlist, campaign, plan, scale)
        .paint(painter, area, {.party = WorldPainter::Party{firstSeats(1), place}});
    return picture;
}

void drawOutlined(QPainter& painter, QPointF centre, const QString& text, int pixels, const QColor& fill) {
    const QFont font = fontOf(std::max(pixels, 1), QFont::ExtraBold);
    const QFontMetricsF metrics(font);
    QPainterPath letters;
    letters.addText(centre + QPointF(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2), font, text);
    painter.strokePath(letters, QPen(colour::shadow, pixels / 4.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(letters, fill);
}

WorldPainter::WorldPainter(const Playlist& playlist, const Campaign& campaign, const WorldPlan& plan, CellScale scale)
    : m_playlist(playlist), m_campaign(campaign), m_plan(plan),
      m_terrain(*plan.theme, scale, TerrainPainter::Around::Scenery) {}

qreal WorldPainter::radiusOf(int stop) const {
    return scale().side() * (m_plan.spot(stop).boss ? 1.15 : 0.74);
}

std::optional<int> WorldPainter::stopAt(QPointF point) const {
    for (int stop = m_plan.begin; m_plan.has(stop); ++stop) {
        if (QLineF(point, scale().placeOf(m_plan.spot(stop).place)).length() < radiusOf(stop) * 1.45) {
            return stop;
        }
    }
    return std::nullopt;
}

void WorldPainter::paint(QPainter& painter, const QRectF& area, const Marks& marks) {
    m_terrain.paint(painter, m_plan.ground, area);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRectF near = scale().inCells(area).adjusted(-3, -WorldPlan::rows, 3, WorldPlan::rows);
    std::vector<int> stops;
    for (int stop = m_plan.begin; m_plan.has(stop); ++stop) {
        if (m_plan.spot(stop).road.controlPointRect().adjusted(0, -1, 0, 1).intersects(near)) {
            stops.push_back(stop);
        }
    }
    const int world = m_campaign.stop(m_plan.begin).world;
    const bool isLast = world + 1 == std::ssize(m_campaign.worlds());
    paintRoads(painter, stops);
    if (world > 0) {
        paintBridge(painter, near.left(), std::min(m_plan.entrance.x() - 0.2, near.right()));
    }
    if (isLast) {
        const QPointF place = scale().placeOf(m_plan.exit);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(colour::shadow, 90));
        painter.drawEllipse(place, scale().side() * 0.7, scale().side() * 0.3);
        drawIconAt(painter, "trophy", place - QPointF(0, scale().side() * 0.68), scale().side() * 1.8);
    } else {
        paintBridge(painter, std::max(m_plan.exit.x() + 0.2, near.left()), near.right());
    }
    paintNatives(painter, near);
    for (const int stop : stops) {
        paintStop(painter, stop, marks);
        paintEmblem(painter, stop, marks.party && marks.party->place == m_plan.spot(stop).place);
        paintBadges(painter, stop);
    }
    if (marks.party) {
        paintParty(painter, *marks.party);
    }
}

void WorldPainter::paintBridge(QPainter& painter, qreal left, qreal right) const {
    constexpr qreal plank = 0.4;
    const qreal side = scale().side();
    const qreal y = scale().placeOf(m_plan.entrance).y();
    for (int index = qCeil(left / plank); index * plank < right; ++index) {
        const qreal tilt = (std::abs(index * 7) % 3 - 1) * side * 0.03;
        const QRectF board((index - 0.5) * plank * side, y - (side * 0.5) + tilt, plank * side * 0.9, side);
        drawBox(painter, board.translated(0, side * 0.12), side * 0.07, plankTone.darker(220));
        drawBox(painter, board, side * 0.07, plankTone.lighter(index % 2 == 0 ? 100 : 112),
                QPen(plankTone.darker(260), side * 0.04));
    }
}

void WorldPainter::paintRoads(QPainter& painter, const std::vector<int>& stops) const {
    struct Stretch {
        QPainterPath road;
        qreal width;
        bool isOpen;
    };
    const qreal side = scale().side();
    const QTransform toPixels = QTransform::fromScale(side, scale().rowDepth());
    std::vector<Stretch> stretches;
    for (const int stop : stops) {
        const Campaign::Stop& state = m_campaign.stop(stop);
        stretches.push_back(
            {toPixels.map(m_plan.spot(stop).road), side * (state.isOptional ? 0.3 : 0.52), state.isOpen});
    }
    const int last = m_plan.begin + static_cast<int>(m_plan.spots.size()) - 1;
    const Campaign::Stop& end = m_campaign.stop(last);
    stretches.push_back({toPixels.map(m_plan.roadOut), side * 0.52, end.isOptional ? end.isOpen : end.isPassed()});
    const auto penOf = [](const QColor& tone, qreal width) { return QPen(tone, width, Qt::SolidLine, Qt::RoundCap); };
    const QColor edge = mixed(m_plan.theme->earth(), colour::shadow, 0.45F);
    for (const Stretch& stretch : stretches) {
        painter.strokePath(stretch.road, stretch.isOpen ? penOf(edge, stretch.width + (side * 0.16))
                                                        : penOf(withAlpha(edge, 70), stretch.width));
    }
    for (const Stretch& stretch : stretches) {
        QPen pen = penOf(roadTone, stretch.isOpen ? stretch.width : side * 0.15);
        if (!stretch.isOpen) {
            pen.setDashPattern({0.01, 2.2});
        }
        painter.strokePath(stretch.road, pen);
    }
}

void WorldPainter::paintStop(QPainter& painter, int stop, const Marks& marks) const {
    const Campaign::Stop& state = m_campaign.stop(stop);
    const bool isBoss = m_plan.spot(stop).boss.has_value();
    const qreal side = scale().side();
    const QPointF centre = scale().placeOf(m_plan.spot(stop).place);
    const QColor tone = toneOfStop(state, isBoss).lighter(marks.hovered == stop ? 118 : 100);
    const QPainterPath top = outlineOfStop(centre, radiusOf(stop), state.isOptional, isBoss);
    const QPainterPath foot = top.translated(0, side * 0.2);
    const auto penOf = [](const QColor& ink, qreal width) {
        return QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    };
    painter.fillPath(top.translated(side * 0.1, side * 0.34), withAlpha(colour::shadow, 80));
    if (marks.chosen == stop) {
        for (const auto& [ink, width] :
             {std::pair(colour::shadow, 0.44), std::pair(marks.hasFocus ? QColor(Qt::white) : colour::dim, 0.36)}) {
            painter.strokePath(foot, penOf(ink, side * width));
            painter.strokePath(top, penOf(ink, side * width));
        }
    }
    painter.strokePath(foot, penOf(colour::shadow, side * 0.14));
    painter.strokePath(top, penOf(colour::shadow, side * 0.14));
    for (const qreal drop : {0.2, 0.1}) {
        painter.fillPath(top.translated(0, side * drop), tone.darker(165));
    }
    painter.fillPath(top, tone.lighter(135));
    painter.fillPath(
        outlineOfStop(centre + QPointF(side * 0.02, side * 0.025), radiusOf(stop) * 0.87, state.isOptional, isBoss),
        tone);
}

void WorldPainter::paintEmblem(QPainter& painter, int stop, bool isStoodOn) {
    const WorldPlan::Spot& spot = m_plan.spot(stop);
    const Campaign::Stop& state = m_campaign.stop(stop);
    const qreal side = scale().side();
    const QPointF centre = scale().placeOf(spot.place);
    if (spot.boss) {
        QPixmap& picture = m_bosses[stop];
        if (picture.isNull()) {
            picture = pictureOf(*spot.boss, *Theme::ofLevel(m_playlist.gameAt(stop), m_playlist.levels()[stop]),
                                qRound(side * 3.3), scale().pixelRatio);
        }
        const qreal size = side * (state.isCleared() ? 2.2 : 3.3);
        painter.drawPixmap(squareAt(centre - QPointF(0, (size * 0.34) + (isStoodOn ? side * 1.1 : 0)), size), picture,
                           picture.rect());
    }
    if (!state.isOpen) {
        drawIconAt(painter, "padlock", centre + QPointF(0, side * (spot.boss ? 0.45 : -0.16)), side * 0.9);
    } else if (!spot.boss && !isStoodOn) {
        drawOutlined(painter, centre, state.isOptional ? QString("?") : QString::number(spot.number),
                     qRound(side * (spot.number > 99 ? 0.42 : 0.62)));
    }
}

void WorldPainter::paintBadges(QPainter& painter, int stop) const {
    const Campaign::Stop& state = m_campaign.stop(stop);
    const qreal side = scale().side();
    const QPointF centre = scale().placeOf(m_plan.spot(stop).place);
    for (int star = 0; state.isOpen && star < state.maxStars; ++star) {
        const qreal offset = star - ((state.maxStars - 1) / 2.0);
        const QPointF place(offset * side * 0.52,
                            (radiusOf(stop) * discSquash) + (side * (0.36 - (0.13 * std::abs(offset)))));
        drawIconAt(painter, star < state.standing.stars.count() ? "star" : "star-empty", centre + place, side * 0.6);
    }
    if (state.minPlayers > 1) {
        const QRectF tag(centre + QPointF(radiusOf(stop) * 0.62, -side * 0.95), QSizeF(side * 1.05, side * 0.6));
        drawBox(painter, tag, side * 0.3, colour::shadow, QPen(colour::axis, side * 0.06));
        drawIconAt(painter, "team", tag.center() - QPointF(side * 0.17, 0), side * 0.44);
        drawText(painter, tag.adjusted(side * 0.52, 0, -side * 0.08, 0), QString::number(state.minPlayers),
                 fontOf(qRound(side * 0.42), QFont::ExtraBold), Qt::white);
    }
}

void WorldPainter::paintNatives(QPainter& painter, const QRectF& area) {
    const qreal size = scale().side() * 1.1;
    for (const WorldPlan::Native& native : m_plan.natives) {
        const QPointF place(native.cell.x + 0.5, native.cell.y + 0.3);
        if (area.contains(place)) {
            QPixmap& picture = m_natives[native.kind];
            if (picture.isNull()) {
                picture = pictureOf({native.kind}, *m_plan.game, *m_plan.theme, qRound(size), scale().pixelRatio,
                                    m_playlist.levels()[native.level].species);
            }
            painter.drawPixmap(squareAt(scale().placeOf(place), size).topLeft(), picture);
        }
    }
}

void WorldPainter::paintParty(QPainter& painter, const Party& party) const {
    const qreal size = scale().side() * (party.seats.size() > 2 ? 1.35 : 1.65);
    const QSize pixels = (QSizeF(size, size) * scale().pixelRatio).toSize();
    // The first player is drawn last, and so is never hidden.
    for (int index = party.seats.size() - 1; index >= 0; --index) {
        const int team = numberOf(party.seats.nth(index));
        const Clip* clip = &m_plan.theme->clip(look::player, party.heading ? "walk" : "idle", party.heading, team);
        clip = clip->frameCount() > 0 ? clip : &m_plan.theme->clip(look::player, "idle", party.heading, team);
        if (clip->frameCount() == 0) {
            continue;
        }
        const qreal progress = static_cast<qreal>(party.clock % clip->durationTicks()) / clip->durationTicks();
        const QPointF offset((((party.seats.size() - 1) / 2.0) - index) * size * 0.42,
                             -size * (index % 2 == 0 ? 0.33 : 0.4));
        painter.drawPixmap(squareAt(scale().placeOf(party.place) + offset, size).topLeft(),
                           clip->pixmap(party.heading ? clip->frameAt(progress) : 0, pixels, scale().pixelRatio));
    }
}

} // namespace gridfire
