#include "editor/wiring/WirePainter.h"

#include "gamecore/model/Badges.h"
#include "ui/style/Style.h"

#include <QLineF>
#include <QPolygonF>

namespace gridfire {
namespace {

QPointF middleOfCell(Cell cell) {
    return {cell.x + 0.5, cell.y + 0.5};
}

/// Enough for the curve to look smooth, and to have a point in every cell that it crosses.
int stepsAlong(WireCurve curve) {
    return 12 + (2 * manhattanDistance(curve.from, curve.to));
}

void drawArrowHead(QPainter& painter, const QLineF& along, qreal size) {
    const QLineF unit = along.unitVector();
    const QPointF ahead = QPointF(unit.dx(), unit.dy()) * size;
    const QPointF aside = QPointF(ahead.y(), -ahead.x()) * 0.8;
    const QPointF middle = along.p1();
    painter.drawPolygon(QPolygonF{middle + ahead, middle - (ahead * 0.7) + aside, middle - (ahead * 0.7) - aside});
}

} // namespace

QPointF WireCurve::pointAt(qreal share) const {
    const QLineF line(middleOfCell(from), middleOfCell(to));
    const qreal length = std::max(line.length(), 1.0);
    const qreal bow = std::min(0.12 * length, 0.9) * 4 * share * (1 - share);
    return line.pointAt(share) + (QPointF(line.dy(), -line.dx()) * (bow / length));
}

qreal WireCurve::distanceTo(Cell cell) const {
    const int steps = stepsAlong(*this);
    qreal nearest = std::numeric_limits<qreal>::max();
    for (int step = 0; step <= steps; ++step) {
        nearest = std::min(nearest, QLineF(pointAt(static_cast<qreal>(step) / steps), middleOfCell(cell)).length());
    }
    return nearest;
}

QColor colourOfWire(const Wire& wire) {
    return QColor::fromRgb(badgeOf(wire.from.role(), wire.from.number).tint.value_or(0));
}

void drawWire(QPainter& painter, CellScale scale, WireCurve curve, const QColor& tint, WireLook look, bool isPair) {
    if (curve.from == curve.to) {
        return;
    }
    // The ends stop short of the middles, where the badges are.
    const qreal gap = 0.3 / QLineF(middleOfCell(curve.from), middleOfCell(curve.to)).length();
    const auto placeAt = [&](qreal share) { return scale.placeOf(curve.pointAt(gap + (share * (1 - (2 * gap))))); };
    QPolygonF line;
    for (int step = 0, steps = stepsAlong(curve); step <= steps; ++step) {
        line.push_back(placeAt(static_cast<qreal>(step) / steps));
    }
    const qreal width = std::clamp(scale.side() / 16, 1.2, 3.5) * (look == WireLook::Usual ? 1 : 1.7);
    const QColor edge = look == WireLook::Strong ? QColor(Qt::white) : colour::shadow;
    painter.setPen(QPen(edge, width + 2.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawPolyline(line);
    painter.setPen(QPen(tint, width, look == WireLook::Planned ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap));
    painter.drawPolyline(line);

    painter.setPen(QPen(edge, 1.3));
    painter.setBrush(tint);
    const qreal headSize = 4 + (1.8 * width);
    drawArrowHead(painter, {placeAt(0.9), placeAt(0.92)}, headSize);
    if (isPair) {
        drawArrowHead(painter, {placeAt(0.1), placeAt(0.08)}, headSize);
    } else {
        painter.drawEllipse(line.front(), width + 1, width + 1);
    }
}

} // namespace gridfire
