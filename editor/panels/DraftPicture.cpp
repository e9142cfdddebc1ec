#include "editor/panels/DraftPicture.h"

#include "ui/view/Thumbnail.h"

#include <QPainter>

namespace gridfire {

DraftPicture::DraftPicture(const Level& level, const LevelDocument& document, QSize size, qreal pixelRatio)
    : m_pixmap(thumbnailOf(document.game().preview(level), *Theme::ofLevel(document.game(), document.level()), size,
                           pixelRatio)),
      m_cells(level.terrain.size()),
      m_area({}, QSizeF(m_cells.width, m_cells.height)
                     .scaled(size.shrunkBy(QMargins() + thumbnailMargin), Qt::KeepAspectRatio)) {
    m_area.moveCenter(QPointF(size.width(), size.height()) / 2);
}

QRectF DraftPicture::areaOf(const QRect& cells) const {
    const qreal side = m_area.width() / m_cells.width;
    return {m_area.topLeft() + (QPointF(cells.topLeft()) * side), QSizeF(cells.size()) * side};
}

void DraftPicture::tint(const QColor& colour, const std::function<bool(Cell)>& isTinted) {
    // One pixel for each cell, which is then stretched, leaves no seams.
    QImage mask(m_cells.width, m_cells.height, QImage::Format_ARGB32);
    for (const Cell cell : cellsOf(m_cells)) {
        mask.setPixel(pointOf(cell), isTinted(cell) ? colour.rgba() : 0);
    }
    QPainter(&m_pixmap).drawImage(m_area.toAlignedRect(), mask);
}

void DraftPicture::frame(const QRect& cells, const QColor& colour) {
    QPainter painter(&m_pixmap);
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(areaOf(cells));
}

} // namespace gridfire
