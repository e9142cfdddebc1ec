#include "editor/canvas/Canvas.h"

#include <QMouseEvent>

namespace gridfire {

Canvas::Canvas(LevelDocument& document, Toolbox& toolbox)
    : PanZoomView(*Theme::ofLevel(document.game(), document.level())), m_document(document), m_toolbox(toolbox),
      m_overlay(*this, document, toolbox),
      m_cursor{document.level().terrain.width() / 2, document.level().terrain.height() / 2} {
    setAccessibleName(tr("The level"));
    viewport()->setMouseTracking(true);
    connect(&document, &LevelDocument::changed, this, &Canvas::showLevel);
    connect(&toolbox, &Toolbox::canvasWanted, this, qOverload<>(&QWidget::setFocus));
    connect(&toolbox, &Toolbox::strokeFinished, this, &Canvas::updatePreview);
    connect(&toolbox, &Toolbox::objectChosen, this, [this] {
        // The keyboard goes on from the object.
        const Cell cell = m_toolbox.objectSelection().object()->at;
        hover(cell);
        scrollTo(cell);
    });
    connect(&toolbox, &Toolbox::changed, this, [this] {
        updatePreview();
        updatePointer();
        viewport()->update();
    });
    showLevel();
}

void Canvas::showLevel() {
    // The level may have shrunk from under the pointer.
    hover(m_overlay.hovered());
    setTheme(*Theme::ofLevel(m_document.game(), m_document.level()));
    m_overlay.setLabels(ObjectLabels(m_document));
    Scene scene = m_document.game().preview(m_document.level());
    m_overlay.labels().removeWhatTheyShow(scene, m_document.schema());
    showScene(scene);
    m_overlay.setRingedCell(std::nullopt);
    updatePreview();
    Q_EMIT hovered(m_overlay.hovered());
}

void Canvas::pointOut(const std::vector<Cell>& cells) {
    m_overlay.setRingedCell(cells.empty() ? std::nullopt : std::optional(cells.front()));
    if (!cells.empty()) {
        reveal(cells.front());
    }
}

void Canvas::flip(Flip flip) {
    const std::vector<LevelObject>& objects = m_document.level().objects;
    const auto piece = std::ranges::find(objects, m_cursor, &LevelObject::at);
    const auto* paint = std::get_if<LevelObject>(&m_toolbox.paint());
    // Nothing is hovered just after a click. The piece then counts if it is of the kind that was put down.
    const bool isAtPiece =
        piece != objects.end() && paint != nullptr && (m_overlay.hovered() || paint->kind == piece->kind);
    if (isAtPiece && m_document.schema().hasFixedBoard() && m_toolbox.tool().usesPaint() && !m_toolbox.hasSelection()) {
        m_toolbox.editObject().selectAt(m_cursor);
        m_toolbox.flip(flip);
        m_toolbox.pickUp(rectBetween(m_cursor, m_cursor));
    } else {
        m_toolbox.flip(flip);
    }
}

void Canvas::hover(std::optional<Cell> cell) {
    if (cell && !m_document.level().terrain.contains(*cell)) {
        cell.reset();
    }
    const std::optional<Cell> before = m_overlay.hovered();
    if (cell == before) {
        return;
    }
    m_cursor = cell.value_or(m_cursor);
    m_overlay.setHovered(cell);
    m_toolbox.hover(cell);
    if (!before || !cell || !m_toolbox.tool().hasSamePreview(*before, *cell)) {
        updatePreview();
    }
    Q_EMIT hovered(cell);
}

void Canvas::updatePreview() {
    const std::optional<Cell> cell = m_overlay.hovered();
    const bool isAiming = cell && !m_pickingFrom;
    m_overlay.setPreview(isAiming && !m_document.hasStroke() ? m_toolbox.toolAt(cell).preview(*cell) : CellEdits());
    m_overlay.setHighlights(isAiming ? m_toolbox.tool().highlights(*cell) : QList<QRectF>());
}

void Canvas::endPicking() {
    if (std::exchange(m_pickingFrom, std::nullopt)) {
        m_overlay.setPickedCells({});
        updatePreview();
    }
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (beginPan(*event)) {
        return;
    }
    const Cell cell = cellAt(event->position());
    if (event->button() == Qt::LeftButton && !m_pickingFrom) {
        m_toolbox.setShiftHeld(event->modifiers().testFlag(Qt::ShiftModifier));
        m_toolbox.press(cell);
    } else if (event->button() == Qt::RightButton && !m_document.cancelStroke()) {
        m_pickingFrom = cell;
        m_overlay.setPickedCells(rectBetween(cell, cell));
        updatePreview();
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (continuePan(*event)) {
        return;
    }
    const Cell cell = cellAt(event->position());
    if (m_pickingFrom) {
        m_overlay.setPickedCells(rectBetween(*m_pickingFrom, cell));
    } else if (!m_dragKey) {
        m_toolbox.setShiftHeld(event->modifiers().testFlag(Qt::ShiftModifier));
        m_toolbox.drag(cell);
    }
    if (!m_dragKey) {
        hover(cell);
        updatePointer();
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    const Cell cell = cellAt(event->position());
    if (event->button() == Qt::LeftButton) {
        m_toolbox.drag(cell);
        m_toolbox.release();
        // The preview of the next press would hide what was just painted, so it waits until the pointer moves.
        hover(std::nullopt);
    } else if (event->button() == Qt::RightButton && m_pickingFrom) {
        m_toolbox.pickUp(rectBetween(*m_pickingFrom, cell) & rectOf(m_document.level().terrain.size()));
        endPicking();
    }
    PanZoomView::mouseReleaseEvent(event);
}

void Canvas::moveCursor(QPoint steps, bool drags) {
    const auto onGrid = [size = m_document.level().terrain.size()](QPoint cell) {
        return Cell{std::clamp(cell.x(), 0, size.width - 1), std::clamp(cell.y(), 0, size.height - 1)};
    };
    if (drags && !m_dragKey) {
        m_dragKey = Qt::Key_Shift;
        m_toolbox.setShiftHeld(false);
        m_toolbox.press(onGrid(pointOf(m_cursor)));
    }
    const Cell cell = onGrid(pointOf(m_cursor) + steps);
    m_toolbox.drag(cell);
    hover(cell);
    scrollTo(cell);
}

void Canvas::pickUpAtCursor() {
    if (m_toolbox.cellSelection().isOverlaysOnly()) {
        m_toolbox.takeStamp(m_toolbox.selectedStamp());
        return;
    }
    const CellSet cells = m_toolbox.selection().isEmpty() ? rectBetween(m_cursor, m_cursor) : m_toolbox.selection();
    m_toolbox.selectNone();
    m_toolbox.pickUp(cells);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    constexpr int cellsPerLeap = 5;
    static const std::map<int, QPoint> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    const bool hasShift = event->modifiers().testFlag(Qt::ShiftModifier);
    if (arrows.contains(key)) {
        moveCursor(arrows.at(key) * (event->modifiers().testFlag(Qt::ControlModifier) ? cellsPerLeap : 1), hasShift);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (!m_dragKey && !event->isAutoRepeat()) {
            moveCursor({}, false);
            m_dragKey = key;
            m_toolbox.setShiftHeld(hasShift);
            m_toolbox.press(m_cursor);
        }
    } else if (key == Qt::Key_I) {
        pickUpAtCursor();
    } else if (key == Qt::Key_Escape) {
        m_toolbox.escape();
    } else {
        PanZoomView::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == m_dragKey && !event->isAutoRepeat()) {
        m_dragKey.reset();
        m_toolbox.release();
    }
    if (event->key() == Qt::Key_Shift && !event->isAutoRepeat()) {
        m_toolbox.setShiftHeld(false);
    }
    PanZoomView::keyReleaseEvent(event);
}

void Canvas::focusOutEvent(QFocusEvent* event) {
    // Every drag ends now, because the release of its button or key may go to another window.
    m_toolbox.release();
    m_dragKey.reset();
    endPicking();
    PanZoomView::focusOutEvent(event);
}

} // namespace gridfire
