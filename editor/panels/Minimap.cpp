#include "editor/panels/Minimap.h"

#include "ui/style/Style.h"
#include "ui/view/Thumbnail.h"

#include <QMouseEvent>

namespace gridfire {

Minimap::Minimap(const LevelDocument& document, PanZoomView& canvas) : m_document(document), m_canvas(canvas) {
    setMinimumSize(80, 60);
    setAccessibleName(tr("Minimap"));
    setCursor(Qt::PointingHandCursor);
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(150));
    connect(&document, &LevelDocument::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, [this] {
        m_picture = {};
        update();
    });
    connect(&canvas, &PanZoomView::scrolled, this, qOverload<>(&QWidget::update));
}

QRectF Minimap::mapArea() const {
    const Size cells = m_document.level().terrain.size();
    QRectF area(
        {},
        QSizeF(cells.width, cells.height).scaled(size().shrunkBy(QMargins() + thumbnailMargin), Qt::KeepAspectRatio));
    area.moveCenter(QRectF(rect()).center());
    return area;
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    if (m_picture.size() != size() * devicePixelRatio()) {
        m_picture = thumbnailOf(m_canvas.shownScene(), m_canvas.theme(), size(), devicePixelRatio());
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    const QRectF area = mapArea();
    const qreal side = area.width() / m_document.level().terrain.width();
    const QRectF seen = m_canvas.cellsInSight();
    if (const QRectF frame(area.topLeft() + (seen.topLeft() * side), seen.size() * side); !frame.contains(area)) {
        for (const QPen& pen : {QPen(colour::shadow, 4), QPen(Qt::white, 2)}) {
            painter.setPen(pen);
            painter.drawRect(frame & area.adjusted(-2, -2, 2, 2));
        }
    }
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    const QRectF area = mapArea();
    const QPointF place(std::clamp(event->position().x(), area.left(), area.right()),
                        std::clamp(event->position().y(), area.top(), area.bottom()));
    m_canvas.lookAt((place - area.topLeft()) * m_document.level().terrain.width() / area.width());
}

} // namespace gridfire
