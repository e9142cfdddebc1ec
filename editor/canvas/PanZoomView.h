#pragma once

#include "ui/view/SceneView.h"

namespace gridfire {

/// A still scene that the user zooms with Ctrl and the wheel, and pans by dragging with the middle button or with Space
/// held. Until the user does either, the scene is kept fitted to the view.
class PanZoomView : public SceneView {
    Q_OBJECT

public:
    explicit PanZoomView(const Theme& theme);

    void zoomBy(int steps) { zoomBy(steps, QRectF(viewport()->rect()).center()); }
    void zoomToFit();
    /// Centres the view on a point that is given in cells.
    void lookAt(QPointF cells);

Q_SIGNALS:
    void scrolled();

protected:
    void showScene(const Scene& scene);
    Cell cellAt(QPointF position) const { return cellScale().cellAt(viewportTransform().inverted().map(position)); }
    /// Scrolls no further than it takes to show the cell.
    void scrollTo(Cell cell);
    /// Zooms in until the cell is large enough to find, and centres it if it is out of sight.
    void reveal(Cell cell);

    // A subclass offers its presses and moves to these first. They return whether the event was part of a pan.
    bool beginPan(const QMouseEvent& press);
    bool continuePan(const QMouseEvent& move);
    /// The pointer's shape while it is not a hand. Call updatePointer() when it changes.
    virtual Qt::CursorShape pointerShape() const = 0;
    void updatePointer();

    void scrollContentsBy(int dx, int dy) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    bool isInSight(Cell cell) const { return QRectF(viewport()->rect()).contains(rectOnScreen(cell)); }
    void updateSprites() { showSprites(spritesOf(shownScene(), theme(), {}, cellsInSight())); }
    void updateSceneRect();
    void zoomTo(qreal side, QPointF fixedPoint);
    void zoomBy(int steps, QPointF fixedPoint);
    void panBy(QPoint pixels);

    bool m_keepsFitted = true;
    bool m_isSpaceHeld = false;
    std::optional<QPoint> m_panningFrom;
    int m_wheelRemainder = 0;
};

} // namespace gridfire
