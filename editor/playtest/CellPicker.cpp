#include "editor/playtest/CellPicker.h"

#include <QMouseEvent>

namespace gridfire {

CellPicker::CellPicker(SceneView& view, QObject* parent) : QObject(parent), m_view(view) {
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
}

void CellPicker::setActive(bool isActive) {
    if (isActive && !m_viewsPointer) {
        m_viewsPointer = m_view.viewport()->cursor();
        m_view.viewport()->setCursor(Qt::PointingHandCursor);
        m_view.setFocus();
    } else if (!isActive && m_viewsPointer) {
        m_view.viewport()->setCursor(*std::exchange(m_viewsPointer, std::nullopt));
    }
}

bool CellPicker::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!m_viewsPointer) {
        return false;
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        Q_EMIT finished(std::nullopt);
        return true;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    // The middle button still pans.
    if (mouse == nullptr || mouse->button() == Qt::MiddleButton || mouse->buttons().testFlag(Qt::MiddleButton)) {
        return false;
    }
    const Cell cell = m_view.cellScale().cellAt(m_view.viewportTransform().inverted().map(mouse->position()));
    if (event->type() == QEvent::MouseButtonRelease) {
        Q_EMIT finished(mouse->button() == Qt::LeftButton ? std::optional(cell) : std::nullopt);
    } else {
        Q_EMIT pointedAt(cell);
    }
    return true;
}

} // namespace gridfire
