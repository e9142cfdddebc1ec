#include "editor/canvas/PanZoomView.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace gridfire {

PanZoomView::PanZoomView(const Theme& theme) : SceneView(theme, TerrainPainter::Around::Plain, nullptr) {
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &PanZoomView::scrolled, this, &PanZoomView::updateSprites);
}

void PanZoomView::showScene(const Scene& scene) {
    const bool isResized = scene.terrain.size() != shownScene().terrain.size();
    takeScene(scene);
    if (isResized) {
        zoomToFit();
    }
    updateSprites();
}

/// Leaves room to pan until only the scene's edge is in view.
void PanZoomView::updateSceneRect() {
    const auto [across, down] = QSizeF(viewport()->size()) * 0.8;
    setSceneRect(cellScale().rectOf(shownScene().terrain.size()).adjusted(-across, -down, across, down));
}

void PanZoomView::zoomTo(qreal side, QPointF fixedPoint) {
    const QPointF cells = viewportTransform().inverted().map(fixedPoint) / cellScale().side();
    m_keepsFitted = false;
    setCellSide(side);
    updateSceneRect();
    panBy((fixedPoint - viewportTransform().map(cells * cellScale().side())).toPoint());
    Q_EMIT scrolled();
}

void PanZoomView::zoomBy(int steps, QPointF fixedPoint) {
    static constexpr std::array sides{2, 3, 4, 6, 8, 12, 16, 20, 24, 32, 40, 48, 64, 80, 96, 128};
    const qreal side = cellScale().side();
    const auto place = steps > 0 ? std::ranges::upper_bound(sides, side + 0.9) - sides.begin() + steps - 1
                                 : std::ranges::lower_bound(sides, side) - sides.begin() + steps;
    zoomTo(sides[std::clamp<std::ptrdiff_t>(place, 0, std::ssize(sides) - 1)], fixedPoint);
}

void PanZoomView::zoomToFit() {
    constexpr qreal maxSide = 64;
    constexpr qreal margin = 0.6;
    const Size size = shownScene().terrain.size();
    zoomTo(
        std::min({viewport()->width() / (size.width + margin), viewport()->height() / (size.height + margin), maxSide}),
        {});
    centerOn(cellScale().rectOf(size).center());
    m_keepsFitted = true;
}

void PanZoomView::lookAt(QPointF cells) {
    m_keepsFitted = false;
    centerOn(cellScale().placeOf(cells));
}

void PanZoomView::scrollTo(Cell cell) {
    if (!isInSight(cell)) {
        m_keepsFitted = false;
        ensureVisible(cellScale().rectOf(cell));
    }
}

void PanZoomView::reveal(Cell cell) {
    constexpr qreal minSide = 16;
    if (cellScale().side() < minSide) {
        zoomTo(minSide, {});
    }
    if (!isInSight(cell)) {
        centerOn(cellScale().rectOf(cell).center());
    }
}

void PanZoomView::panBy(QPoint pixels) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
}

bool PanZoomView::beginPan(const QMouseEvent& press) {
    const bool pans = press.button() == Qt::MiddleButton || (press.button() == Qt::LeftButton && m_isSpaceHeld);
    if (pans) {
        m_panningFrom = press.pos();
        m_keepsFitted = false;
        updatePointer();
    }
    return pans;
}

bool PanZoomView::continuePan(const QMouseEvent& move) {
    if (m_panningFrom) {
        panBy(move.pos() - *std::exchange(m_panningFrom, move.pos()));
    }
    return m_panningFrom.has_value();
}

void PanZoomView::updatePointer() {
    const Qt::CursorShape hand = m_panningFrom ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
    const Qt::CursorShape shape = m_panningFrom || m_isSpaceHeld ? hand : pointerShape();
    if (shape != viewport()->cursor().shape()) {
        viewport()->setCursor(shape);
    }
}

void PanZoomView::scrollContentsBy(int dx, int dy) {
    SceneView::scrollContentsBy(dx, dy);
    Q_EMIT scrolled();
}

void PanZoomView::resizeEvent(QResizeEvent* event) {
    SceneView::resizeEvent(event);
    if (m_keepsFitted) {
        zoomToFit();
    } else {
        updateSceneRect();
        updateSprites();
    }
}

void PanZoomView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_panningFrom.reset();
    updatePointer();
}

void PanZoomView::wheelEvent(QWheelEvent* event) {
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

void PanZoomView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        m_isSpaceHeld = true;
        updatePointer();
    } else {
        QAbstractScrollArea::keyPressEvent(event); // NOLINT(bugprone-parent-virtual-call): the items take no keys
    }
}

void PanZoomView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_isSpaceHeld = false;
        updatePointer();
    }
}

void PanZoomView::focusOutEvent(QFocusEvent* event) {
    m_panningFrom.reset();
    m_isSpaceHeld = false;
    updatePointer();
    SceneView::focusOutEvent(event);
}

} // namespace gridfire
