#include "ui/hud/StatRows.h"

#include "ui/style/Style.h"

#include <QFontMetrics>
#include <QPainter>

namespace gridfire {
namespace {

constexpr int statTextPixels = 14;
constexpr int widestBadgePitch = StatRows::side + 2;
constexpr int closestBadgePitch = 14;

} // namespace

void drawCentred(QPainter& painter, const QRect& area, const QPixmap& picture) {
    const QSize overhang = (picture.deviceIndependentSize().toSize() - area.size()) / 2;
    painter.drawPixmap(area.topLeft() - QPoint(overhang.width(), overhang.height()), picture);
}

int StatRows::widthOf(const Part& part, int badgePitch) {
    return part.text.isEmpty()
               ? badgePitch
               : side + QFontMetrics(fontOf(statTextPixels)).horizontalAdvance(part.text) + (badgePitch < side ? 3 : 7);
}

int StatRows::rowsNeeded(int width, int badgePitch) const {
    int rows = 1;
    for (int x = 0; const Part& part : m_parts) {
        const int taken = widthOf(part, badgePitch);
        if (x > 0 && x + std::max(taken, side) > width) {
            x = 0;
            ++rows;
        }
        x += taken;
    }
    return rows;
}

int StatRows::paint(QPainter& painter, const QRect& area, bool mayWrap) const {
    const int rows = mayWrap && area.height() >= 2 * side ? 2 : 1;
    int pitch = widestBadgePitch;
    while (pitch > closestBadgePitch && rowsNeeded(area.width(), pitch) > rows) {
        pitch -= 2;
    }
    int width = std::max(area.width(), 1);
    while (rowsNeeded(width, pitch) > rows) {
        width += side / 2;
    }
    const qreal squeeze = static_cast<qreal>(area.width()) / width;
    QPoint place;
    painter.save();
    painter.translate(area.topLeft() + QPointF(0, side * (1 - squeeze) / 2));
    painter.scale(squeeze, squeeze);
    for (const Part& part : m_parts) {
        const int taken = widthOf(part, pitch);
        if (place.x() > 0 && place.x() + std::max(taken, side) > width) {
            place = {0, place.y() + side + 1};
        }
        drawCentred(painter, {place, QSize(side, side)}, part.picture);
        drawLine(painter, {place.x() + side + 1, place.y(), taken, side}, part.text, fontOf(statTextPixels),
                 colour::text);
        place.rx() += taken;
    }
    painter.restore();
    return place.y() + side;
}

} // namespace gridfire
