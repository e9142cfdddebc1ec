// The part of Canvas that draws over the level.
#include "editor/Canvas.h"
#include "ui/style/Style.h"
#include "ui/view/Thumbnail.h"

namespace gridfire {
namespace {

constexpr qreal leastSideForGrid = 8;
constexpr qreal leastSideForNumbers = 20;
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

} // namespace

void Canvas::drawForeground(QPainter* painter, const QRectF& area) {
    const CellScale scale = cellScale();
    const QRect cells = scale.cellsIn(area, shownScene().terrain.size());
    painter->save();
    painter->setOpacity(1);
    drawGrid(*painter, cells);
    painter->setRenderHint(QPainter::Antialiasing);
    drawNumbers(*painter, cells);
    for (const auto& [cell, severity] : m_problems) {
        if (isAmong(cell, cells)) {
            outline(*painter, scale.rectOf(cell), severity == Severity::Error ? colour::danger : colour::accent,
                    std::min(3.0, scale.side() / 6));
        }
    }
    drawToolPreview(*painter, cells);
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
    if (!m_showsGrid || side < leastSideForGrid || cells.isEmpty()) {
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

void Canvas::drawNumbers(QPainter& painter, const QRect& cells) const {
    const qreal side = cellScale().side();
    if (side < leastSideForNumbers) {
        return;
    }
    for (const LevelObject& object : m_document.level().objects) {
        const PropertySpec* identifier =
            isAmong(object.at, cells) ? m_document.schema().findObject(object.kind)->identifier() : nullptr;
        if (identifier == nullptr) {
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

void Canvas::drawToolPreview(QPainter& painter, const QRect& cells) {
    const CellScale scale = cellScale();
    if (m_paintPicture.isNull()) {
        const Paint paint = m_painter.tool() == Tool::Eraser ? Paint(m_document.schema().floor) : m_painter.paint();
        const auto* object = std::get_if<LevelObject>(&paint);
        m_paintPicture = object != nullptr
                             ? pictureOf(*object, m_document.game(), theme(), qRound(scale.side()), scale.pixelRatio)
                             : TerrainPainter(theme(), scale).sample(std::get<char>(paint));
    }
    painter.setOpacity(previewOpacity);
    for (const Cell cell : m_previewed) {
        if (isAmong(cell, cells)) {
            painter.drawPixmap(scale.rectOf(cell).topLeft(), m_paintPicture);
        }
    }
    painter.setOpacity(1);
    if (m_previewed.size() == 1) {
        outline(painter, scale.rectOf(m_previewed.front()),
                m_painter.tool() == Tool::Eraser ? colour::danger : colour::text, std::min(2.0, scale.side() / 4));
    }
}

} // namespace gridfire
