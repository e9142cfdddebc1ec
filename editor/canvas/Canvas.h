#pragma once

#include "editor/canvas/CanvasOverlay.h"
#include "editor/canvas/PanZoomView.h"

namespace gridfire {

/// Shows the game's own preview of the level, and lets the mouse and the keyboard work the tools on it.
class Canvas final : public PanZoomView {
    Q_OBJECT

public:
    Canvas(LevelDocument& document, Toolbox& toolbox);

    CanvasOverlay& overlay() { return m_overlay; }
    const Toolbox& toolbox() const { return m_toolbox; }

    /// Brings the first of these cells into view, and rings it until the level changes.
    void pointOut(const std::vector<Cell>& cells);
    /// Flips the paint or the selection. On a fixed board, a tool that paints also flips the piece at the cursor.
    void flip(Flip flip);

Q_SIGNALS:
    /// The pointer is on another cell, or the level has changed under it. There is no cell when the pointer is off the
    /// grid.
    void hovered(std::optional<gridfire::Cell> cell);

protected:
    Qt::CursorShape pointerShape() const override {
        return m_toolbox.toolAt(m_overlay.hovered()).pointerShape(m_overlay.hovered());
    }
    void drawForeground(QPainter* painter, const QRectF& area) override { m_overlay.draw(*painter, area); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* /*event*/) override { hover(std::nullopt); }

private:
    void showLevel();
    void hover(std::optional<Cell> cell);
    void updatePreview();
    void moveCursor(QPoint steps, bool drags);
    void endPicking();
    void pickUpAtCursor();

    LevelDocument& m_document;
    Toolbox& m_toolbox;
    CanvasOverlay m_overlay;
    /// The cell where a drag with the right button began.
    std::optional<Cell> m_pickingFrom;
    /// The last cell that the keyboard or the pointer was on. The keyboard goes on from there.
    Cell m_cursor;
    /// If the keyboard began the stroke, releasing this key ends it.
    std::optional<int> m_dragKey;
};

} // namespace gridfire
