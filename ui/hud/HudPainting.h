#pragma once

#include <QPainter>

/// What the parts of Hud paint with.
namespace gridfire {

inline void drawLine(QPainter& painter, const QRect& area, const QString& text, const QFont& font, const QColor& colour,
                     Qt::Alignment alignment = Qt::AlignLeft) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter),
                     QFontMetrics(font).elidedText(text, Qt::ElideRight, area.width()));
}

inline qreal ratioOf(const QPainter& painter) {
    return painter.deviceTransform().m11();
}

} // namespace gridfire
