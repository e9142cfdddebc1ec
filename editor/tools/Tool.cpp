#include "editor/tools/Tool.h"

namespace gridfire {

void Tool::drawCallout(QPainter& painter, CellScale scale, Cell cell, const QString& text, const QColor& tint) const {
    painter.setFont(fontOf(12));
    QRectF label = painter.boundingRect(QRectF(), Qt::AlignCenter, text).marginsAdded(QMarginsF(7, 3, 7, 3));
    label.moveCenter(scale.rectOf(cell).center() - QPointF(0, label.height() + (scale.side() / 4)));
    const QRectF bounds = scale.rectOf(level().terrain.size());
    label.moveLeft(std::max(std::min(label.left(), bounds.right() - label.width()), bounds.left()));
    drawBox(painter, label, 6, colour::shadow, tint);
    drawText(painter, label, text, painter.font(), colour::text);
}

} // namespace gridfire
