#include "ui/hud/StatRows.h"

#include "ui/style/Style.h"

#include <QFontMetrics>
#include <QPainter>

namespace gridfire {
namespace {

constexpr int statTextPixels = 14;
constexpr int widestBadgePitch = StatRows::side + 2;
constexpr int closestBadgePitch = StatRows::side;
constexpr int rowPitch = StatRows::side + 1;

} // namespace

void drawCentred(QPainter& painter, const QRect& area, const QPixmap& picture) {
    const QSize overhang = (picture.deviceIndependentSize().toSize() - area.size()) / 2;
    painter.drawPixmap(area.topLeft() - QPoint(overhang.width(), overhang.height()), picture);
}

int StatRows::widthOf(const Part& part, int badgePitch) {
    return part.text.isEmpty() ? badgePitch
                               : side + QFontMetrics(fontOf(statTextPixels)).horizontalAdvance(part.text) +
                                     (badgePitch == closestBadgePitch ? 3 : 7);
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
    const int room = mayWrap ? std::clamp(area.height(), side, side + rowPitch) : side;
    const auto heightAt = [&](int width, int pitch) { return (rowsNeeded(width, pitch) * rowPitch) - 1; };
    const int trueWidth = std::max(area.width(), 1);
    const int pitch = heightAt(trueWidth, widestBadgePitch) <= room ? widestBadgePitch : closestBadgePitch;
    int width = trueWidth;
    while (heightAt(width, pitch) * trueWidth > room * width) {
        width += side / 4;
    }
    const qreal squeeze = static_cast<qreal>(trueWidth) / width;
    const qreal height = heightAt(width, pitch) * squeeze;
    QPoint place;
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(area.topLeft() + QPointF(0, std::max(side - height, 0.0) / 2));
    painter.scale(squeeze, squeeze);
    for (const Part& part : m_parts) {
        const int taken = widthOf(part, pitch);
        if (place.x() > 0 && place.x() + std::max(taken, side) > width) {
            place = {0, place.y() + rowPitch};
        }
        drawCentred(painter, {place, QSize(side, side)}, part.picture);
        drawLine(painter, {place.x() + side + 1, place.y(), taken, side}, part.text, fontOf(statTextPixels),
                 colour::text);
        place.rx() += taken;
    }
    painter.restore();
    return std::max(qRound(height), side);
}

} // namespace gridfire
