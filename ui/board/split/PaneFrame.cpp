#include "ui/board/split/PaneFrame.h"

#include "ui/style/Style.h"

#include <QFontMetrics>
#include <QLineF>
#include <QPainter>
#include <QPixmapCache>
#include <QRegion>
#include <QTransform>

namespace gridfire {
namespace {

constexpr int paneEdge = 2;
constexpr int plateHeight = 20;
constexpr qreal arrowRadius = 10;
/// More would hide much of a small pane.
constexpr std::size_t maxArrows = 3;

void paintPaneEdge(QPainter& painter, const QRect& area, const QColor& tint) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const auto& [inset, fill] : {std::pair{0, colour::shadow}, std::pair{paneEdge, tint}}) {
        const QRect outer = area - (QMargins() + inset);
        for (const QRect& part : QRegion(outer) - (outer - (QMargins() + paneEdge))) {
            painter.fillRect(part, fill);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

/// The plates stand at the bottom, since news and briefings come at the top. They make way for a player. Returns the
/// room that they take.
QRectF paintNamePlates(QPainter& painter, const Panes::Pane& pane, const std::vector<const Labels::Person*>& owners) {
    const QFont font = fontOf(12);
    const QSize size = pane.area.size();
    const int room = (size.width() - 8) / std::max(static_cast<int>(owners.size()), 1);
    const bool isInTheWay =
        pane.renderer->placeOnScreen(pane.people.bottomLeft(), 0).y() > size.height() - (3 * plateHeight);
    QRect plate(6, isInTheWay ? 6 : size.height() - plateHeight - 6, 0, plateHeight);
    for (const Labels::Person* owner : owners) {
        plate.setWidth(std::min(QFontMetrics(font).horizontalAdvance(owner->name) + 16, room - 4));
        drawBox(painter, plate, 7, owner->colour, QPen(colour::shadow, 1.5));
        drawLine(painter, plate.adjusted(4, 0, -4, 0), owner->name, font, inkOn(owner->colour), Qt::AlignHCenter);
        plate.moveLeft(plate.right() + 4);
    }
    return QRect(0, plate.top(), plate.left(), plateHeight);
}

/// Returns the way on the screen from the pane's people to a place, unless that is in sight.
std::optional<QPointF> wayOutOf(const Panes::Pane& pane, QPointF place) {
    const Renderer& camera = *pane.renderer;
    QLineF step(pane.people.center(), place);
    if (step.isNull() || (camera.cellsInSight().contains(place) &&
                          QRectF({}, pane.area.size()).contains(camera.placeOnScreen(place, 0)))) {
        return std::nullopt;
    }
    // In 3D a far place may be behind the camera, so only the first cell of the way is projected.
    step.setLength(1);
    return camera.placeOnScreen(step.p2(), 0) - camera.placeOnScreen(step.p1(), 0);
}

/// An arrow lies where its way leaves the pane, or as near to that along the edge as is not taken.
QRectF placeArrow(QSize pane, QPointF way, const std::vector<QRectF>& taken) {
    constexpr int maxTurnDegrees = 60;
    const QRectF track = QRectF({}, pane) - (QMarginsF() + (2 * arrowRadius) + 2);
    const auto placeAt = [&](int degrees) {
        const QPointF turned = QTransform().rotate(degrees).map(way);
        const qreal reach = std::min(track.width() / 2 / std::max(std::abs(turned.x()), 1e-6),
                                     track.height() / 2 / std::max(std::abs(turned.y()), 1e-6));
        return QRectF(track.center() + (turned * reach), QSizeF(0, 0)) + (QMarginsF() + arrowRadius + 1);
    };
    for (int degrees = 0; degrees <= maxTurnDegrees; ++degrees) {
        for (const QRectF& place : {placeAt(degrees), placeAt(-degrees)}) {
            if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(place); })) {
                return place;
            }
        }
    }
    return placeAt(0);
}

/// Eight panes have two dozen arrows, and stroking them anew would take a large part of each frame.
void paintArrow(QPainter& painter, const Labels::Person& person, const QRectF& place, QPointF way) {
    constexpr int stepDegrees = 6;
    constexpr qreal reach = 2 * (arrowRadius + 1);
    const int degrees = qRound(QLineF({}, way).angle() / stepDegrees) * stepDegrees;
    const qreal ratio = ratioOf(painter);
    const QString key =
        QString("paneArrow %1 %2 %3 ").arg(person.colour.rgb()).arg(degrees).arg(ratio) + person.initial;
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap((QSizeF(2 * reach, 2 * reach) * ratio).toSize());
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        QPainter pen(&picture);
        pen.setRenderHint(QPainter::Antialiasing);
        pen.translate(reach, reach);
        pen.rotate(-degrees);
        pen.setPen(QPen(colour::shadow, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        pen.setBrush(person.colour);
        pen.drawPolygon(QList<QPointF>{{1.9 * arrowRadius, 0}, {4, -arrowRadius + 1}, {4, arrowRadius - 1}});
        pen.drawEllipse(QPointF(), arrowRadius, arrowRadius);
        pen.rotate(degrees);
        drawText(pen, {-reach, -reach, 2 * reach, 2 * reach}, person.initial, fontOf(12), inkOn(person.colour));
        pen.end();
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap((place.center() - QPointF(reach, reach)).toPoint(), picture);
}

} // namespace

void paintPaneFrame(QPainter& painter, const Panes::Pane& pane, const std::vector<Labels::Person>& people,
                    const Scene& scene, SeatSet concealed) {
    std::vector<const Labels::Person*> owners;
    for (const Labels::Person& person : people) {
        if (pane.seats.contains(person.seat)) {
            owners.push_back(&person);
        }
    }
    const bool isOneColour = !owners.empty() && std::ranges::all_of(owners, [&](const Labels::Person* owner) {
        return owner->colour == owners.front()->colour;
    });
    paintPaneEdge(painter, {{}, pane.area.size()}, isOneColour ? owners.front()->colour : colour::dim);
    std::vector taken{paintNamePlates(painter, pane, owners)};

    std::vector<Whereabouts> others = whereaboutsIn(scene);
    std::ranges::stable_sort(
        others, {}, [&](const Whereabouts& other) { return QLineF(pane.people.center(), other.place).length(); });
    for (const auto& [seat, place] : others) {
        const auto person = std::ranges::find(people, seat, &Labels::Person::seat);
        if (person == people.end() || (pane.seats | concealed).contains(seat) || taken.size() > maxArrows) {
            continue;
        }
        if (const std::optional<QPointF> way = wayOutOf(pane, place)) {
            taken.push_back(placeArrow(pane.area.size(), *way, taken));
            paintArrow(painter, *person, taken.back(), *way);
        }
    }
}

} // namespace gridfire
