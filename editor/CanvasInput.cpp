// The part of Canvas that takes the mouse and the keyboard.
#include "editor/Canvas.h"

#include <QMouseEvent>

namespace gridfire {
namespace {

constexpr int cellsPerLeap = 5;

std::optional<QPoint> stepOf(int key) {
    switch (key) {
    case Qt::Key_Left:
        return QPoint(-1, 0);
    case Qt::Key_Right:
        return QPoint(1, 0);
    case Qt::Key_Up:
        return QPoint(0, -1);
    case Qt::Key_Down:
        return QPoint(0, 1);
    default:
        return std::nullopt;
    }
}

} // namespace

void Canvas::setPickedUp(const QRect& cells) {
    if (std::exchange(m_pickedUp, cells) != cells) {
        updatePreview();
        viewport()->update();
    }
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    const Cell cell = cellAt(event->position());
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_isSpaceHeld)) {
        m_panningFrom = event->pos();
        m_keepsFitted = false;
        showPointer();
    } else if (event->button() == Qt::LeftButton && !m_pickingFrom) {
        m_painter.setDrawsLines(event->modifiers().testFlag(Qt::ShiftModifier));
        m_painter.press(cell);
    } else if (event->button() == Qt::RightButton && m_document.hasStroke()) {
        m_document.cancelStroke();
    } else if (event->button() == Qt::RightButton) {
        m_pickingFrom = cell;
        setPickedUp(rectBetween(cell, cell));
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const Cell cell = cellAt(event->position());
    if (m_panningFrom) {
        panBy(event->pos() - *std::exchange(m_panningFrom, event->pos()));
        return;
    }
    if (m_pickingFrom) {
        setPickedUp(rectBetween(*m_pickingFrom, cell));
    } else if (!m_dragKey) {
        m_painter.setDrawsLines(event->modifiers().testFlag(Qt::ShiftModifier));
        m_painter.drag(cell);
    }
    if (!m_dragKey) {
        hoverOver(cell);
        showPointer();
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    const Cell cell = cellAt(event->position());
    m_panningFrom.reset();
    if (event->button() == Qt::LeftButton) {
        m_painter.drag(cell);
        m_painter.release();
        // Until the pointer moves on, it shows what was painted, not what would be next.
        hoverOver(std::nullopt);
    } else if (event->button() == Qt::RightButton && m_pickingFrom) {
        m_painter.pickUp(rectBetween(*std::exchange(m_pickingFrom, std::nullopt), cell));
        setPickedUp({});
    }
    showPointer();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        m_keepsFitted = false;
        SceneView::wheelEvent(event);
        return;
    }
    // A touchpad turns the wheel by small parts of a notch.
    m_wheelRemainder += event->angleDelta().y();
    if (const int steps = m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
        zoomBy(steps, event->position());
    }
}

void Canvas::setSpaceHeld(bool isHeld) {
    m_isSpaceHeld = isHeld;
    showPointer();
}

void Canvas::showPointer() {
    Qt::CursorShape shape = Qt::ArrowCursor;
    if (m_panningFrom || m_isSpaceHeld) {
        shape = m_panningFrom ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
    } else if (m_painter.tool() == Tool::Select) {
        shape = m_hovered && m_painter.selection().cells().contains(pointOf(*m_hovered)) ? Qt::SizeAllCursor
                                                                                         : Qt::CrossCursor;
    }
    if (shape != viewport()->cursor().shape()) {
        viewport()->setCursor(shape);
    }
}

void Canvas::moveCursor(QPoint steps, bool drags) {
    const Size size = shownScene().terrain.size();
    const auto onGrid = [size](QPoint cell) {
        return Cell{std::clamp(cell.x(), 0, size.width - 1), std::clamp(cell.y(), 0, size.height - 1)};
    };
    if (drags && !m_dragKey) {
        m_dragKey = Qt::Key_Shift;
        m_painter.setDrawsLines(false);
        m_painter.press(onGrid(pointOf(m_cursor)));
    }
    const Cell cell = onGrid(pointOf(m_cursor) + steps);
    m_painter.drag(cell);
    hoverOver(cell);
    if (!QRectF(viewport()->rect()).contains(rectOnScreen(cell))) {
        m_keepsFitted = false;
        ensureVisible(cellScale().rectOf(cell));
    }
}

/// One thing at a time: the stroke, the selection, the route, and then the stamp.
void Canvas::escape() {
    if (m_document.hasStroke()) {
        m_document.cancelStroke();
    } else if (!m_painter.selection().cells().isEmpty()) {
        m_painter.selection().select({});
    } else if (m_painter.routeEnds()) {
        m_painter.forgetRoute();
    } else if (std::holds_alternative<Stamp>(m_painter.paint())) {
        m_painter.setPaint(usualPaint(m_document.schema()));
    }
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool hasShift = event->modifiers().testFlag(Qt::ShiftModifier);
    if (const std::optional<QPoint> step = stepOf(key)) {
        moveCursor(*step * (event->modifiers().testFlag(Qt::ControlModifier) ? cellsPerLeap : 1), hasShift);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (!m_dragKey && !event->isAutoRepeat()) {
            moveCursor({}, false);
            m_dragKey = key;
            m_painter.setDrawsLines(hasShift);
            m_painter.press(m_cursor);
        }
    } else if (key == Qt::Key_I) {
        const QRect selected = m_painter.selection().cells();
        m_painter.selection().select({});
        m_painter.pickUp(selected.isEmpty() ? rectBetween(m_cursor, m_cursor) : selected);
    } else if (key == Qt::Key_Space) {
        setSpaceHeld(true);
    } else if (key == Qt::Key_Escape) {
        escape();
    } else {
        QAbstractScrollArea::keyPressEvent(event); // NOLINT(bugprone-parent-virtual-call): the items take no keys
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat()) {
        return;
    }
    if (event->key() == m_dragKey) {
        m_dragKey.reset();
        m_painter.release();
    }
    if (event->key() == Qt::Key_Shift) {
        m_painter.setDrawsLines(false);
    } else if (event->key() == Qt::Key_Space) {
        setSpaceHeld(false);
    }
}

void Canvas::focusOutEvent(QFocusEvent* event) {
    // The release of a button or a key may go to another window.
    m_painter.release();
    m_dragKey.reset();
    m_panningFrom.reset();
    m_pickingFrom.reset();
    setPickedUp({});
    setSpaceHeld(false);
    SceneView::focusOutEvent(event);
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    hoverOver(std::nullopt);
}

} // namespace gridfire
