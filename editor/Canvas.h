#pragma once

#include "editor/tools/Painter.h"
#include "ui/view/SceneView.h"

namespace gridfire {

/// The level as the editor shows it: the game's own preview with a grid, problem marks and the tool's preview over it.
class Canvas final : public SceneView {
    Q_OBJECT

public:
    Canvas(LevelDocument& document, Painter& painter, QWidget* parent = nullptr);

    void zoomBy(int steps);
    void zoomToFit();
    void setGridShown(bool isShown);

    void markProblems(const Problems& problems);
    /// Brings these cells into view, the first for certain, and rings them until the next change.
    void pointOut(const std::vector<Cell>& cells);
    const std::vector<Cell>& cellsPointedOut() const { return m_pointedOut; }

Q_SIGNALS:
    void scrolled();
    /// None when the pointer is off the grid.
    void hovered(std::optional<gridfire::Cell> cell);

protected:
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void scrollContentsBy(int dx, int dy) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void showLevel();
    void updateSprites();
    void zoomTo(qreal side, QPointF fixedPoint);
    void zoomBy(int steps, QPointF fixedPoint);
    void layOutScene();
    void panBy(QPoint pixels);
    void setSpaceHeld(bool isHeld);
    Cell cellAt(QPointF viewportPoint) const;
    void hoverOver(std::optional<Cell> cell);
    void updatePreview();

    void drawGrid(QPainter& painter, const QRect& cells) const;
    void drawNumbers(QPainter& painter, const QRect& cells) const;
    void drawToolPreview(QPainter& painter, const QRect& cells);

    LevelDocument& m_document;
    Painter& m_painter;
    bool m_showsGrid = true;
    /// Until the user zooms or pans, the level is kept fitted to the window.
    bool m_keepsFitted = true;
    bool m_isSpaceHeld = false;
    std::optional<QPoint> m_panningFrom;
    int m_wheelRemainder = 0;

    std::optional<Cell> m_hovered;
    std::vector<Cell> m_previewed;
    QPixmap m_paintPicture;
    std::map<Cell, Severity> m_problems;
    std::vector<Cell> m_pointedOut;
};

} // namespace gridfire
