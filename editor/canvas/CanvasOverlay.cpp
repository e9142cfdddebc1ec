#include "editor/canvas/CanvasOverlay.h"

#include "editor/proofs/RouteDrawing.h"
#include "ui/view/Thumbnail.h"

#include <QPainterPath>

namespace gridfire {
namespace {

constexpr qreal minSideForGrid = 8;
constexpr qreal previewOpacity = 0.65;

/// Filters a map down to its entries for these cells.
auto within(const QRect& cells) {
    return std::views::filter([cells](const auto& entry) { return cells.contains(pointOf(entry.first)); });
}

/// The outline stays inside the cell, so that repainting the cell repaints all of it.
void outline(QPainter& painter, const QRectF& cell, const QColor& colour, qreal width) {
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(cell.adjusted(width / 2, width / 2, -width / 2, -width / 2));
}

/// Dark and light dashes alternate, so that the line shows on any background.
void drawDashed(QPainter& painter, const QPolygonF& line, const QColor& colour) {
    for (const QPen& pen : {QPen(colour::shadow, 2), QPen(colour, 2, Qt::DashLine, Qt::FlatCap)}) {
        painter.setPen(pen);
        painter.drawPolyline(line);
    }
}

} // namespace

void CanvasOverlay::setProblems(const Problems& problems) {
    std::map<Cell, Severity> marks;
    for (const Problem& problem : problems) {
        for (const Cell cell : problem.cells) {
            marks.try_emplace(cell, problem.severity);
        }
    }
    set(m_problems, marks);
}

void CanvasOverlay::setHovered(std::optional<Cell> cell) {
    for (const std::optional<Cell> each : {std::exchange(m_hovered, cell), cell}) {
        m_view.viewport()->update(each ? m_view.rectOnScreen(*each).toAlignedRect() : QRect());
    }
}

void CanvasOverlay::setPreview(CellEdits edits) {
    std::swap(m_preview, edits);
    for (const CellEdits* each : {&edits, &m_preview}) {
        QRectF stale;
        for (const Cell cell : *each | std::views::keys) {
            stale |= scale().rectOf(cell);
        }
        m_view.viewport()->update(m_view.viewportTransform().mapRect(stale).toAlignedRect());
    }
}

QRectF CanvasOverlay::areaOf(const QRect& cells) const {
    return {scale().placeOf(cells.topLeft()), scale().placeOf(cells.bottomRight() + QPoint(1, 1))};
}

void CanvasOverlay::draw(QPainter& painter, const QRectF& area) {
    const QRect cells = scale().cellsIn(area, m_document.level().terrain.size());
    painter.save();
    painter.setOpacity(1);
    drawGrid(painter, cells);
    m_heat.draw(painter, scale(), cells);
    if (m_route != nullptr) {
        drawRoute(painter, scale(), *m_route);
    }
    drawAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    m_labels.draw(painter, scale(), cells, m_view.theme());
    for (const auto& [cell, severity] : m_problems | within(cells)) {
        const QColor tint = severity == Severity::Error ? colour::danger : colour::accent;
        outline(painter, scale().rectOf(cell), tint, std::min(3.0, scale().side() / 6));
    }
    for (const Tool* tool : m_toolbox.tools()) {
        tool->drawOverlay(painter, scale());
    }
    drawPreview(painter, cells);
    drawSelection(painter, cells);
    drawFrame(painter, m_pickedCells, colour::accent);
    if (m_ringedCell) {
        const QPointF centre = scale().rectOf(*m_ringedCell).center();
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(colour::shadow, 8), QPen(Qt::white, 4)}) {
            painter.setPen(pen);
            painter.drawEllipse(centre, scale().side(), scale().side());
        }
    }
    painter.restore();
}

void CanvasOverlay::drawFrame(QPainter& painter, const QRect& framed, const QColor& tint) const {
    if (!framed.isEmpty()) {
        painter.fillRect(areaOf(framed), withAlpha(tint, 45));
        drawDashed(painter, areaOf(framed), tint);
    }
}

void CanvasOverlay::drawSelection(QPainter& painter, const QRect& cells) const {
    const CellSet& selection = m_toolbox.selection();
    if (selection.isRectangle()) {
        drawFrame(painter, selection.bounds(), Qt::white);
        return;
    }
    // The outline of a cell just outside the repainted area reaches into it.
    QList<QLineF> edges;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Cell cell : cellsOfRect(cells.adjusted(-1, -1, 1, 1) & selection.bounds())) {
        if (!selection.contains(cell)) {
            continue;
        }
        const QRectF area = scale().rectOf(cell);
        painter.fillRect(area, withAlpha(Qt::white, 80));
        const std::array corners{area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft(),
                                 area.topLeft()};
        for (const Direction side : allDirections) {
            if (scale().side() >= minSideForGrid && !selection.contains(cell.next(side))) {
                edges.emplace_back(corners[std::to_underlying(side)], corners[std::to_underlying(side) + 1]);
            }
        }
    }
    for (const QPen& pen : {QPen(colour::shadow, 4), QPen(Qt::white, 2)}) {
        painter.setPen(pen);
        painter.drawLines(edges);
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void CanvasOverlay::drawGrid(QPainter& painter, const QRect& cells) const {
    const qreal side = scale().side();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour::line, 0));
    painter.drawRect(scale().rectOf(m_document.level().terrain.size()).adjusted(-1, -1, 0, 0));
    if (!m_showsGrid || side < minSideForGrid || cells.isEmpty()) {
        return;
    }
    // Grey lines show both on pale floors and on the dark outside.
    const QColor tint(90, 95, 120, 70);
    const qreal hair = 1 / scale().pixelRatio;
    for (int x = cells.left(); x <= cells.right(); ++x) {
        painter.fillRect(QRectF(x * side, cells.top() * side, hair, cells.height() * side), tint);
    }
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        painter.fillRect(QRectF(cells.left() * side, y * side, cells.width() * side, hair), tint);
    }
}

void CanvasOverlay::drawAxes(QPainter& painter) const {
    const QRectF level = scale().rectOf(m_document.level().terrain.size());
    const QPointF middle = level.center();
    const Symmetry symmetry = m_toolbox.symmetry();
    // A half turn has no axes, only a small cross on the point that it turns about.
    const QPointF reach = symmetry == Symmetry::HalfTurn ? QPointF(14, 14) : middle + QPointF(10, 10);
    if (symmetry == Symmetry::QuarterTurn) {
        // A circle tells these four quarters from mirrored ones.
        QPainterPath circle;
        circle.addEllipse(middle, 14, 14);
        drawDashed(painter, circle.toFillPolygon(), colour::axis);
    }
    if (symmetry != Symmetry::None && symmetry != Symmetry::TopBottom) {
        drawDashed(painter, {middle - QPointF(0, reach.y()), middle + QPointF(0, reach.y())}, colour::axis);
    }
    if (symmetry != Symmetry::None && symmetry != Symmetry::LeftRight) {
        drawDashed(painter, {middle - QPointF(reach.x(), 0), middle + QPointF(reach.x(), 0)}, colour::axis);
    }
}

const QPixmap& CanvasOverlay::cachedPictureOf(const LevelObject& object) {
    const auto known =
        std::ranges::find_if(m_objectPictures, [&](const auto& each) { return areTwins(each.first, object); });
    if (known != m_objectPictures.end()) {
        return known->second;
    }
    const int side = qRound(scale().side());
    const QPixmap picture =
        pictureOf(object, m_document.game(), m_view.theme(), side, scale().pixelRatio, m_document.knownSpecies());
    return m_objectPictures.emplace_back(object, picture).second;
}

void CanvasOverlay::drawPreview(QPainter& painter, const QRect& cells) {
    if (&m_tiles.theme() != &m_view.theme() || m_tiles.scale() != scale()) {
        m_tiles = TerrainPainter(m_view.theme(), scale());
        m_objectPictures.clear();
    }
    painter.setOpacity(previewOpacity);
    for (const auto& [cell, edit] : m_preview | within(cells)) {
        if (edit.symbol) {
            painter.drawPixmap(scale().rectOf(cell).topLeft(), m_tiles.sample(*edit.symbol));
        }
        for (const LevelObject& object : edit.objects) {
            painter.drawPixmap(scale().rectOf(cell).topLeft(), cachedPictureOf(object));
        }
    }
    painter.setOpacity(1);
    for (const QRectF& area : std::as_const(m_highlights)) {
        painter.fillRect(QRectF(scale().placeOf(area.topLeft()), scale().placeOf(area.bottomRight())),
                         withAlpha(m_toolbox.tool().hoverColour(), 130));
    }
    if (m_hovered) {
        outline(painter, scale().rectOf(*m_hovered), m_toolbox.tool().hoverColour(), std::min(2.0, scale().side() / 4));
    }
}

} // namespace gridfire
