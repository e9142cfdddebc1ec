#include "ui/hud/Delay.h"

#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"

#include <QFontMetrics>
#include <QPainter>

#include <algorithm>
#include <array>

namespace gridfire {
namespace {

constexpr int delayBarPitch = 4;
constexpr int delayBarsHeight = 12;
constexpr int delayGap = 3;

QFont fontOfDelay(Delay delay) {
    return fontOf(11, delay.bars() <= 1 ? QFont::Bold : QFont::Normal);
}

QColor colourOfDelay(Delay delay) {
    if (delay.bars() <= 1) {
        return colour::danger;
    }
    return delay.bars() == 2 ? colour::accent : colour::success;
}

} // namespace

int Delay::bars() const {
    // A bar is lost at each of these round trips.
    constexpr std::array steps{60, 150, 300};
    const auto lost = std::ranges::count_if(steps, [this](int step) { return milliseconds > step; });
    return isSilent ? 0 : maxBars - static_cast<int>(lost);
}

QString Delay::text() const {
    return translate(isSilent ? phrase("Delay", "No signal") : phrase("Delay", "%1 ms").arg(milliseconds));
}

int paintDelayBars(QPainter& painter, const QRect& row, Delay delay) {
    constexpr int width = Delay::maxBars * delayBarPitch;
    const QRectF area =
        QRect(row.right() + 1 - width, row.center().y() + 1 - (delayBarsHeight / 2), width, delayBarsHeight);
    painter.save();
    if (delay.isSilent) {
        const QRectF cross = area.adjusted(4, 2, -4, -2);
        painter.setPen(QPen(colourOfDelay(delay), 2.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(cross.topLeft(), cross.bottomRight());
        painter.drawLine(cross.bottomLeft(), cross.topRight());
    }
    for (int bar = 0; bar < Delay::maxBars && !delay.isSilent; ++bar) {
        const bool isLit = bar < delay.bars();
        const qreal height = isLit ? area.height() * (bar + 1) / Delay::maxBars : 1.5;
        drawBox(painter, {area.left() + (bar * delayBarPitch), area.bottom() - height, delayBarPitch - 1, height}, 1,
                isLit ? colourOfDelay(delay) : colour::dim);
    }
    painter.restore();
    return width;
}

int paintDelay(QPainter& painter, const QRect& row, Delay delay) {
    const int bars = paintDelayBars(painter, row, delay) + delayGap;
    drawLine(painter, row.adjusted(0, 0, -bars, 0), delay.text(), fontOfDelay(delay),
             delay.bars() <= 1 ? colour::danger : colour::text, Qt::AlignRight);
    return widthOfDelay(delay);
}

int widthOfDelay(Delay delay) {
    return (Delay::maxBars * delayBarPitch) + delayGap +
           QFontMetrics(fontOfDelay(delay)).horizontalAdvance(delay.text());
}

} // namespace gridfire
