#include "editor/proofs/RouteDrawing.h"

#include "gamecore/match/clears/ClearViews.h"
#include "ui/style/Style.h"

#include <QPainterPath>

namespace gridfire {
namespace {

/// The line keeps to the right, so that a way there and back shows as two.
QPainterPath pathOfWalk(const std::vector<Cell>& walk, CellScale scale) {
    constexpr qreal aside = 0.13;
    constexpr qreal corner = 0.25;
    constexpr qreal barb = 0.09;
    QPainterPath line(scale.rectOf(walk.front()).center());
    QPainterPath arrows;
    for (std::size_t index = 1; index < walk.size(); ++index) {
        const QPointF from = scale.rectOf(walk[index - 1]).center();
        const QPointF step = scale.rectOf(walk[index]).center() - from;
        const QPointF right(-step.y(), step.x());
        const QPointF middle = from + (step / 2) + (right * aside);
        line.lineTo(middle - (step * corner));
        line.lineTo(middle + (step * corner));
        if (index % 2 == 1) {
            arrows.addPolygon(
                QList<QPointF>{middle - ((step + right) * barb), middle, middle - ((step - right) * barb)});
        }
    }
    line.lineTo(scale.rectOf(walk.back()).center());
    line.addPath(arrows);
    return line;
}

void drawBombMarks(QPainter& painter, CellScale scale, const std::vector<Cell>& bombs) {
    constexpr qreal minSideForOrder = 18;
    constexpr qsizetype maxNumbers = 2;
    std::map<Cell, QStringList> numbers;
    for (int number = 0; const Cell cell : bombs) {
        numbers[cell].push_back(QString::number(++number));
    }
    const qreal height = std::max(scale.side() * 0.5, 5.0);
    const QFont font = fontOf(std::max(qRound(height * 0.66), 8));
    for (const auto& [cell, all] : numbers) {
        const QString list = all.size() > maxNumbers ? all.front() + "…" : all.join(',');
        const QString text = scale.side() >= minSideForOrder ? list : QString();
        QRectF mark(0, 0, std::max(QFontMetricsF(font).horizontalAdvance(text) + (height / 3), height), height);
        mark.moveCenter(scale.rectOf(cell).center());
        drawBox(painter, mark, height / 2, colour::shadow, QPen(colour::ember, std::max(height / 8, 1.5)));
        drawText(painter, mark, text, font, Qt::white);
    }
}

} // namespace

void drawRoute(QPainter& painter, CellScale scale, const ClearTrace& trace) {
    QPainterPath walks;
    for (const std::vector<Cell>& walk : trace.walks) {
        walks.addPath(pathOfWalk(walk, scale));
        const qreal radius = scale.side() / 12;
        walks.addEllipse(scale.rectOf(walk.back()).center(), radius, radius);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal width = std::clamp(scale.side() / 14, 1.5, 4.0);
    for (const auto& [tint, rim] : {std::pair{colour::shadow, 2.5}, std::pair{colour::axis, 0.0}}) {
        painter.strokePath(walks, QPen(tint, width + rim, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    drawBombMarks(painter, scale, trace.bombs);
    painter.restore();
}

} // namespace gridfire
