// The part of Canvas that draws over the level.
#include "editor/Canvas.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/view/Thumbnail.h"

namespace gridfire {
namespace {

constexpr qreal minSideForGrid = 8;
constexpr qreal minSideForNumbers = 20;
constexpr qreal previewOpacity = 0.65;

bool isAmong(Cell cell, const QRect& cells) {
    return cells.contains(cell.x, cell.y);
}

/// Inside the cell, so that repainting the cell repaints all of it.
void outline(QPainter& painter, const QRectF& cell, const QColor& colour, qreal width) {
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(cell.adjusted(width / 2, width / 2, -width / 2, -width / 2));
}

/// Dark and light by turns, so that it shows on anything.
void drawDashed(QPainter& painter, const QPolygonF& line, const QColor& colour) {
    for (const QPen& pen : {QPen(colour::shadow, 2), QPen(colour, 2, Qt::DashLine, Qt::FlatCap)}) {
        painter.setPen(pen);
        painter.drawPolyline(line);
    }
}

} // namespace

QRectF Canvas::areaOf(const QRect& cells) const {
    return {cellScale().placeOf(cells.topLeft()), cellScale().placeOf(cells.bottomRight() + QPoint(1, 1))};
}

void Canvas::drawForeground(QPainter* painter, const QRectF& area) {
    const CellScale scale = cellScale();
    const QRect cells = scale.cellsIn(area, shownScene().terrain.size());
    painter->save();
    painter->setOpacity(1);
    drawHeat(*painter, cells);
    drawGrid(*painter, cells);
    drawAxes(*painter);
    painter->setRenderHint(QPainter::Antialiasing);
    drawNumbers(*painter, cells);
    for (const auto& [cell, severity] : m_problems) {
        if (isAmong(cell, cells)) {
            outline(*painter, scale.rectOf(cell), severity == Severity::Error ? colour::danger : colour::accent,
                    std::min(3.0, scale.side() / 6));
        }
    }
    if (const std::optional<RouteEnds> ends = m_painter.routeEnds()) {
        drawRoute(*painter, *ends);
    }
    drawToolPreview(*painter, cells);
    for (const auto& [framed, tint] :
         {std::pair{m_painter.selection().cells(), QColor(Qt::white)}, std::pair{m_pickedUp, colour::accent}}) {
        if (!framed.isEmpty()) {
            painter->fillRect(areaOf(framed), withAlpha(tint, 45));
            drawDashed(*painter, areaOf(framed), tint);
        }
    }
    if (!m_pointedOut.empty()) {
        const QPointF centre = scale.rectOf(m_pointedOut.front()).center();
        painter->setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(colour::shadow, 8), QPen(Qt::white, 4)}) {
            painter->setPen(pen);
            painter->drawEllipse(centre, scale.side(), scale.side());
        }
    }
    painter->restore();
}

void Canvas::drawGrid(QPainter& painter, const QRect& cells) const {
    const qreal side = cellScale().side();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour::line, 0));
    painter.drawRect(cellScale().rectOf(shownScene().terrain.size()).adjusted(-1, -1, 0, 0));
    if (!m_showsGrid || side < minSideForGrid || cells.isEmpty()) {
        return;
    }
    // Grey, so that it shows on pale floors and on the dark outside alike.
    const QColor tint(90, 95, 120, 70);
    const qreal hair = 1 / cellScale().pixelRatio;
    for (int x = cells.left(); x <= cells.right(); ++x) {
        painter.fillRect(QRectF(x * side, cells.top() * side, hair, cells.height() * side), tint);
    }
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        painter.fillRect(QRectF(cells.left() * side, y * side, cells.width() * side, hair), tint);
    }
}

void Canvas::drawAxes(QPainter& painter) const {
    const QRectF level = cellScale().rectOf(shownScene().terrain.size());
    const QPointF middle = level.center();
    const Symmetry symmetry = m_painter.symmetry();
    // A half turn has no axes, only a small cross on the point that it turns about.
    const QPointF reach = symmetry == Symmetry::HalfTurn ? QPointF(14, 14) : middle + QPointF(10, 10);
    if (symmetry != Symmetry::None && symmetry != Symmetry::TopBottom) {
        drawDashed(painter, {middle - QPointF(0, reach.y()), middle + QPointF(0, reach.y())}, colour::axis);
    }
    if (symmetry != Symmetry::None && symmetry != Symmetry::LeftRight) {
        drawDashed(painter, {middle - QPointF(reach.x(), 0), middle + QPointF(reach.x(), 0)}, colour::axis);
    }
}

void Canvas::drawHeat(QPainter& painter, const QRect& cells) const {
    if (m_heat.empty()) {
        return;
    }
    const int max = std::ranges::max(m_heat | std::views::values);
    const qreal side = cellScale().side();
    painter.fillRect(areaOf(cells), withAlpha(colour::shadow, 120));
    painter.setFont(fontOf(std::max(qRound(side * 0.36), 1)));
    for (const auto& [cell, count] : m_heat) {
        if (!isAmong(cell, cells)) {
            continue;
        }
        // Brighter as well as redder, so that it reads without colour vision too.
        const float share = static_cast<float>(count) / static_cast<float>(max);
        const QColor heat = share < 0.5F ? mixed(colour::coal, colour::ember, 2 * share)
                                         : mixed(colour::ember, colour::accent.lighter(160), (2 * share) - 1);
        painter.fillRect(cellScale().rectOf(cell), withAlpha(heat, 150 + qRound(85 * share)));
        if (side >= minSideForNumbers) {
            painter.setPen(share < 0.5F ? colour::text : colour::shadow);
            painter.drawText(cellScale().rectOf(cell), Qt::AlignCenter, QString::number(count));
        }
    }
}

void Canvas::drawNumbers(QPainter& painter, const QRect& cells) const {
    const qreal side = cellScale().side();
    if (side < minSideForNumbers) {
        return;
    }
    for (const LevelObject& object : m_document.level().objects) {
        if (!isAmong(object.at, cells)) {
            continue;
        }
        // Of a team and a slot it shows the slot: the picture shows the team.
        const auto specs = m_document.schema().findObject(object.kind)->properties | std::views::reverse;
        const auto identifier = std::ranges::find(specs, true, &PropertySpec::identifies);
        if (identifier == specs.end()) {
            continue;
        }
        const qreal badgeSide = std::max(13.0, side * 0.36);
        const QRectF badge(cellScale().rectOf(object.at).bottomRight() - QPointF(badgeSide + 1, badgeSide + 1),
                           QSizeF(badgeSide, badgeSide));
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour::shadow);
        painter.drawEllipse(badge);
        painter.setPen(colour::text);
        painter.setFont(fontOf(qRound(badgeSide * 0.72)));
        painter.drawText(badge, Qt::AlignCenter, QString::number(propertyOr(object.properties, identifier->key, 0)));
    }
}

void Canvas::drawRoute(QPainter& painter, RouteEnds ends) const {
    const CellScale scale = cellScale();
    const QColor tint = m_route ? colour::axis : colour::danger;
    const qreal width = std::clamp(scale.side() / 7, 2.5, 6.0);
    QPolygonF line;
    for (const Cell cell : m_route ? m_route->cells : std::vector<Cell>()) {
        line.push_back(scale.rectOf(cell).center());
    }
    for (const QPen& pen : {QPen(colour::shadow, width + 3), QPen(tint, width)}) {
        painter.setPen(QPen(pen.color(), pen.widthF(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
    }
    painter.setPen(QPen(colour::shadow, 2));
    painter.setBrush(tint);
    for (const Cell end : {ends.from, ends.to}) {
        painter.drawEllipse(scale.rectOf(end).center(), 1.8 * width, 1.8 * width);
    }
    const QString whose = gridfire::translate(m_document.game().navigator()->label());
    QString text =
        m_route ? tr("%1: %L2 cells").arg(whose).arg(m_route->cost / 10.0) : tr("%1: there is none").arg(whose);
    text = ends.from == ends.to ? tr("Now click where it is to go") : text;
    painter.setFont(fontOf(12));
    QRectF label = painter.boundingRect(QRectF(), Qt::AlignCenter, text).marginsAdded(QMarginsF(7, 3, 7, 3));
    label.moveCenter(scale.rectOf(ends.to).center() - QPointF(0, label.height() + width));
    const QRectF level = scale.rectOf(shownScene().terrain.size());
    label.moveLeft(std::max(std::min(label.left(), level.right() - label.width()), level.left()));
    painter.setPen(tint);
    painter.setBrush(colour::shadow);
    painter.drawRoundedRect(label, 6, 6);
    painter.setPen(colour::text);
    painter.drawText(label, Qt::AlignCenter, text);
}

const QPixmap& Canvas::previewOf(const LevelObject& object) {
    const auto known = std::ranges::find_if(m_objectPictures, [&](const auto& each) {
        return each.first.kind == object.kind && each.first.properties == object.properties;
    });
    if (known != m_objectPictures.end()) {
        return known->second;
    }
    const CellScale scale = cellScale();
    return m_objectPictures
        .emplace_back(object, pictureOf(object, m_document.game(), theme(), qRound(scale.side()), scale.pixelRatio))
        .second;
}

void Canvas::drawToolPreview(QPainter& painter, const QRect& cells) {
    const CellScale scale = cellScale();
    painter.setOpacity(previewOpacity);
    for (const auto& [cell, dab] : m_previewed) {
        if (isAmong(cell, cells) && dab.symbol) {
            painter.drawPixmap(scale.rectOf(cell).topLeft(), sampleOf(*dab.symbol));
        }
        if (isAmong(cell, cells) && dab.object) {
            painter.drawPixmap(scale.rectOf(cell).topLeft(), previewOf(*dab.object));
        }
    }
    painter.setOpacity(1);
    if (m_hovered) {
        outline(painter, scale.rectOf(*m_hovered), m_painter.tool() == Tool::Eraser ? colour::danger : colour::text,
                std::min(2.0, scale.side() / 4));
    }
}

} // namespace gridfire
