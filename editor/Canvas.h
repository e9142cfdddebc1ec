#pragma once

#include "editor/tools/Painter.h"
#include "ui/view/SceneView.h"

namespace gridfire {

/// The level as the editor shows it: the game's own preview with a grid, problem marks and the tool's preview over it.
/// The mouse and the keyboard work the tools alike, through one current cell.
class Canvas final : public SceneView {
    Q_OBJECT

public:
    Canvas(LevelDocument& document, Painter& painter, QWidget* parent = nullptr);

    void zoomBy(int steps);
    void zoomToFit();
    /// Brings this point, in cells, to the middle.
    void lookAt(QPointF cells);
    /// The cell of the object that is pointed at, or has just been put; none if there is no such.
    std::optional<Cell> objectAtHand() const;
    void setGridShown(bool isShown);

    void markProblems(const Problems& problems);
    /// Brings these cells into view, the first for certain, and rings them until the next change.
    void pointOut(const std::vector<Cell>& cells);
    const std::vector<Cell>& cellsPointedOut() const { return m_pointedOut; }

    /// Tints each of these cells by its count.
    void setHeat(std::map<Cell, int> counts);

    /// Between the painter's route ends; none if it has none, or there is no way.
    const std::optional<Route>& route() const { return m_route; }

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
    void updateRoute();
    void zoomTo(qreal side, QPointF fixedPoint);
    void zoomBy(int steps, QPointF fixedPoint);
    void layOutScene();
    void panBy(QPoint pixels);
    Cell cellAt(QPointF viewportPoint) const;
    void hoverOver(std::optional<Cell> cell);
    void updatePreview();

    void setSpaceHeld(bool isHeld);
    void showPointer();
    void setPickedUp(const QRect& cells);
    void moveCursor(QPoint steps, bool drags);
    void escape();

    QRectF areaOf(const QRect& cells) const;
    void drawGrid(QPainter& painter, const QRect& cells) const;
    void drawAxes(QPainter& painter) const;
    void drawHeat(QPainter& painter, const QRect& cells) const;
    void drawNumbers(QPainter& painter, const QRect& cells) const;
    void drawRoute(QPainter& painter, RouteEnds ends) const;
    void drawToolPreview(QPainter& painter, const QRect& cells);
    const QPixmap& previewOf(const LevelObject& object);

    LevelDocument& m_document;
    Painter& m_painter;
    bool m_showsGrid = true;
    /// Until the user zooms or pans, the level is kept fitted to the window.
    bool m_keepsFitted = true;
    bool m_isSpaceHeld = false;
    std::optional<QPoint> m_panningFrom;
    int m_wheelRemainder = 0;

    /// Where a drag with the right button began, and what it spans.
    std::optional<Cell> m_pickingFrom;
    QRect m_pickedUp;
    /// Where the keyboard goes on from: the last cell that it, or the pointer, was on.
    Cell m_cursor;
    /// A stroke that the keyboard began, and the key whose release ends it.
    std::optional<int> m_dragKey;

    std::optional<Cell> m_hovered;
    Dabs m_previewed;
    std::vector<std::pair<LevelObject, QPixmap>> m_objectPictures;
    std::map<Cell, Severity> m_problems;
    std::vector<Cell> m_pointedOut;
    std::map<Cell, int> m_heat;
    std::optional<Route> m_route;
};

} // namespace gridfire
