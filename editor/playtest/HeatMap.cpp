#include "editor/playtest/HeatMap.h"

#include "ui/style/Style.h"

#include <algorithm>

namespace gridfire {
namespace {

/// In a smaller cell a mark would be a speck, so the tint has to say it all.
constexpr qreal minSideForMarks = 12;
constexpr qreal minSideForCounts = 26;
/// Until the cells are this large, only a few get their number, or the numbers would hide the level.
constexpr qreal minSideForAllCounts = 60;
constexpr std::size_t fewCounts = 8;
/// No terrain or box has this colour.
constexpr QColor heatTint{0xe0, 0x10, 0x58};

/// Hotter cells are brighter as well as yellower, and their marks larger, so that the map reads without colour vision.
QColor heatColour(float share) {
    return share < 0.5F ? mixed(colour::coal.lighter(150), colour::ember, 2 * share)
                        : mixed(colour::ember, colour::accent.lighter(150), (2 * share) - 1);
}

/// The label sits in the top left corner, since an object's own number has the bottom right.
void drawCount(QPainter& painter, const QRectF& cell, const QString& text, const QColor& fill) {
    const QFont font = fontOf(std::max(qRound(cell.width() * 0.26), 9));
    const qreal height = font.pixelSize() + 3;
    const qreal width = std::max(QFontMetricsF(font).horizontalAdvance(text) + 5, height);
    const QRectF label(cell.topLeft() + QPointF(1, 1), QSizeF(std::min(width, cell.width() - 2), height));
    drawBox(painter, label, height / 2, fill, QPen(colour::shadow, 1));
    drawText(painter, label, text, font, qGray(fill.rgb()) < 128 ? QColor(Qt::white) : colour::shadow);
}

/// A dot, or for a change a triangle that points up or down.
void drawHeatMark(QPainter& painter, const QRectF& cell, float share, int sign, const QColor& fill) {
    const qreal radius = cell.width() * (sign != 0 ? 0.2 : 0.05 + (0.15 * share));
    const QPointF centre = cell.topLeft() + (QPointF(1, 1) * ((cell.width() * 0.2) + 1));
    painter.setPen(QPen(colour::shadow, 1));
    painter.setBrush(fill);
    if (sign == 0) {
        painter.drawEllipse(centre, radius, radius);
        return;
    }
    const qreal base = sign * radius;
    painter.drawPolygon(
        QList<QPointF>{centre - QPointF(0, base), centre + QPointF(radius, base), centre + QPointF(-radius, base)});
}

} // namespace

void HeatMap::draw(QPainter& painter, CellScale scale, const QRect& cells) const {
    std::vector<int> worstFirst;
    worstFirst.reserve(counts.size());
    for (const auto& [cell, count] : counts) {
        worstFirst.push_back(std::abs(count));
    }
    const std::size_t ranked = std::min(worstFirst.size(), fewCounts + 1);
    std::ranges::partial_sort(worstFirst, worstFirst.begin() + static_cast<std::ptrdiff_t>(ranked), std::greater());
    const int maxUnnumbered = ranked > fewCounts && scale.side() < minSideForAllCounts ? worstFirst[fewCounts] : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal side = scale.side();
    if (chosen) {
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(colour::shadow, 4), QPen(Qt::white, 2)}) {
            painter.setPen(pen);
            painter.drawRoundedRect(scale.rectOf(*chosen).adjusted(2, 2, -2, -2), side / 6, side / 6);
        }
    }
    for (const auto& [cell, count] : counts) {
        if (!cells.contains(cell.x, cell.y)) {
            continue;
        }
        const float share = static_cast<float>(std::abs(count)) / static_cast<float>(worstFirst.front());
        const int sign = kind == Kind::Deaths ? 0 : (count > 0 ? 1 : -1);
        const QColor tint = sign < 0 ? colour::axis : heatTint;
        const QColor fill = sign == 0 ? heatColour(share) : (sign > 0 ? colour::danger : tint);
        const QRectF area = scale.rectOf(cell);
        if (side < minSideForMarks) {
            painter.fillRect(area, withAlpha(fill, 70 + qRound(130 * share)));
            continue;
        }
        painter.fillRect(area, withAlpha(tint, qRound(85 * share * share)));
        if (side >= minSideForCounts && std::abs(count) > maxUnnumbered) {
            drawCount(painter, area, QString::asprintf(sign == 0 ? "%d" : "%+d", count), fill);
        } else {
            drawHeatMark(painter, area, share, sign, fill);
        }
    }
    painter.restore();
}

} // namespace gridfire
