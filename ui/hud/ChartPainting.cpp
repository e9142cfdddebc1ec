#include "ui/hud/ChartPainting.h"

#include "ui/hud/HudPainting.h"
#include "ui/style/Style.h"

namespace gridfire {
namespace {

constexpr QPoint pitch{28, 22};
constexpr QSize roomSize{22, 17};
constexpr int emblemSide = 15;

/// Along one axis: what comes to lie in the middle.
int middleOf(int min, int max, int here, int room) {
    return max - min <= room ? (min + max) / 2 : std::clamp(here, min + (room / 2), max - (room / 2));
}

} // namespace

void paintChart(QPainter& painter, const QRect& area, std::span<const ChartRoom> chart, const Theme& theme) {
    const auto placeOf = [](const ChartRoom& room) { return QPoint(room.at.x * pitch.x(), room.at.y * pitch.y()); };
    QRect all;
    QPoint here;
    for (const ChartRoom& room : chart) {
        all |= QRect(placeOf(room), QSize(1, 1));
        here = room.state == ChartRoom::State::Here ? placeOf(room) : here;
    }
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour::shadow);
    painter.drawRoundedRect(area, 10, 10);
    painter.setClipRect(area.adjusted(2, 2, -2, -2));
    painter.translate(area.center() - QPoint(middleOf(all.left(), all.right(), here.x(), area.width() - pitch.x()),
                                             middleOf(all.top(), all.bottom(), here.y(), area.height() - pitch.y())));
    painter.setPen(QPen(colour::dim, 4));
    for (const ChartRoom& room : chart) {
        for (const Direction door : room.doors) {
            painter.drawLine(placeOf(room),
                             placeOf(room) + (QPoint(deltaX(door) * pitch.x(), deltaY(door) * pitch.y()) / 2));
        }
    }
    for (const ChartRoom& room : chart) {
        const bool isHere = room.state == ChartRoom::State::Here;
        const bool isGlimpsed = room.state == ChartRoom::State::Glimpsed;
        QRectF box(QPointF(), roomSize);
        box.moveCenter(placeOf(room));
        painter.setPen(
            QPen(isHere ? colour::accent : colour::dim, isHere ? 2.5 : 1, isGlimpsed ? Qt::DotLine : Qt::SolidLine));
        painter.setBrush(isGlimpsed ? colour::window : mixed(colour::line, colour::accent, isHere ? 0.45F : 0));
        painter.drawRoundedRect(box, 3, 3);
        if (!room.emblem.empty()) {
            painter.drawPixmap(box.center() - (QPointF(emblemSide, emblemSide) / 2),
                               theme.picture(look::chart, room.emblem, emblemSide, ratioOf(painter)));
        }
    }
    painter.restore();
}

} // namespace gridfire
