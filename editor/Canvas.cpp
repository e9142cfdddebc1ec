#include "editor/Canvas.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace gridfire {
namespace {

constexpr std::array zoomSides{2.0,  3.0,  4.0,  6.0,  8.0,  12.0, 16.0, 20.0,
                               24.0, 32.0, 40.0, 48.0, 64.0, 80.0, 96.0, 128.0};
constexpr qreal mostFittedSide = 64;

} // namespace

Canvas::Canvas(LevelDocument& document, Painter& painter, QWidget* parent)
    : SceneView(Theme::of(document.game(), document.level().theme), TerrainPainter::Around::Plain, parent),
      m_document(document), m_painter(painter) {
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    connect(&document, &LevelDocument::changed, this, &Canvas::showLevel);
    connect(&painter, &Painter::changed, this, [this] {
        m_paintPicture = {};
        updatePreview();
    });
    showLevel();
}

void Canvas::showLevel() {
    const Level& level = m_document.level();
    const bool isResized = level.terrain.size() != shownScene().terrain.size();
    if (const Theme& wanted = Theme::of(m_document.game(), level.theme); &wanted != &theme()) {
        setTheme(wanted);
        m_paintPicture = {};
    }
    takeScene(m_document.game().preview(level));
    if (isResized) {
        zoomToFit();
    }
    if (!m_pointedOut.empty()) {
        m_pointedOut.clear();
        viewport()->update();
    }
    updateSprites();
    updatePreview();
}

void Canvas::updateSprites() {
    showSprites(spritesOf(shownScene(), theme(), {}, cellsInSight()));
}

/// There is always room to pan until only the level's edge is left in view.
void Canvas::layOutScene() {
    const QSizeF slack = QSizeF(viewport()->size()) * 0.8;
    setSceneRect(cellScale()
                     .rectOf(shownScene().terrain.size())
                     .adjusted(-slack.width(), -slack.height(), slack.width(), slack.height()));
}

void Canvas::zoomTo(qreal side, QPointF fixedPoint) {
    const QPointF cells = viewportTransform().inverted().map(fixedPoint) / cellScale().side();
    setCellSide(side);
    m_paintPicture = {};
    layOutScene();
    panBy((fixedPoint - viewportTransform().map(cells * cellScale().side())).toPoint());
    updateSprites();
}

void Canvas::zoomBy(int steps) {
    zoomBy(steps, QRectF(viewport()->rect()).center());
}

void Canvas::zoomBy(int steps, QPointF fixedPoint) {
    const qreal side = cellScale().side();
    const auto place = steps > 0 ? std::ranges::upper_bound(zoomSides, side + 0.9) - zoomSides.begin() + steps - 1
                                 : std::ranges::lower_bound(zoomSides, side) - zoomSides.begin() + steps;
    m_keepsFitted = false;
    zoomTo(zoomSides[std::clamp<std::ptrdiff_t>(place, 0, std::ssize(zoomSides) - 1)], fixedPoint);
}

void Canvas::zoomToFit() {
    const Size size = shownScene().terrain.size();
    constexpr qreal margin = 0.6;
    zoomTo(std::min({viewport()->width() / (size.width + margin), viewport()->height() / (size.height + margin),
                     mostFittedSide}),
           {});
    centerOn(cellScale().rectOf(size).center());
    m_keepsFitted = true;
}

void Canvas::panBy(QPoint pixels) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
}

void Canvas::setGridShown(bool isShown) {
    m_showsGrid = isShown;
    viewport()->update();
}

void Canvas::markProblems(const Problems& problems) {
    std::map<Cell, Severity> marks;
    for (const Problem& problem : problems) {
        for (const Cell cell : problem.cells) {
            marks.try_emplace(cell, problem.severity);
        }
    }
    if (marks != m_problems) {
        m_problems = std::move(marks);
        viewport()->update();
    }
}

void Canvas::pointOut(const std::vector<Cell>& cells) {
    m_pointedOut = cells;
    if (!cells.empty()) {
        // A cell of a few pixels could not be found, ring or no ring.
        constexpr qreal leastSide = 16;
        if (cellScale().side() < leastSide) {
            m_keepsFitted = false;
            zoomTo(leastSide, {});
        }
        if (!QRectF(viewport()->rect()).contains(rectOnScreen(cells.front()))) {
            centerOn(cellScale().rectOf(cells.front()).center());
        }
    }
    viewport()->update();
}

Cell Canvas::cellAt(QPointF viewportPoint) const {
    return cellScale().cellAt(viewportTransform().inverted().map(viewportPoint));
}

void Canvas::hoverOver(std::optional<Cell> cell) {
    if (cell && !shownScene().terrain.contains(*cell)) {
        cell.reset();
    }
    if (cell != m_hovered) {
        m_hovered = cell;
        // Within one region the fill's preview stays as it is.
        if (!cell || m_painter.tool() != Tool::Fill || std::ranges::find(m_previewed, *cell) == m_previewed.end()) {
            updatePreview();
        }
        Q_EMIT hovered(cell);
    }
}

void Canvas::updatePreview() {
    QRectF stale;
    const auto addPreviewed = [&] {
        for (const Cell cell : m_previewed) {
            stale |= cellScale().rectOf(cell);
        }
    };
    addPreviewed();
    m_previewed = m_hovered && !m_document.hasStroke() ? m_painter.cellsUnder(*m_hovered) : std::vector<Cell>();
    addPreviewed();
    viewport()->update(viewportTransform().mapRect(stale).toAlignedRect());
}

void Canvas::scrollContentsBy(int dx, int dy) {
    SceneView::scrollContentsBy(dx, dy);
    Q_EMIT scrolled();
    updateSprites();
}

void Canvas::resizeEvent(QResizeEvent* event) {
    SceneView::resizeEvent(event);
    if (m_keepsFitted) {
        zoomToFit();
    } else {
        layOutScene();
        updateSprites();
    }
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    const Cell cell = cellAt(event->position());
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_isSpaceHeld)) {
        m_panningFrom = event->pos();
        m_keepsFitted = false;
        viewport()->setCursor(Qt::ClosedHandCursor);
    } else if (event->button() == Qt::LeftButton) {
        m_painter.press(cell);
    } else if (event->button() == Qt::RightButton && m_document.hasStroke()) {
        m_document.cancelStroke();
    } else if (event->button() == Qt::RightButton && shownScene().terrain.contains(cell)) {
        m_painter.setPaint(m_painter.paintOn(cell));
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (m_panningFrom) {
        panBy(event->pos() - *std::exchange(m_panningFrom, event->pos()));
        return;
    }
    m_painter.drag(cellAt(event->position()));
    hoverOver(cellAt(event->position()));
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (m_panningFrom) {
        m_panningFrom.reset();
        setSpaceHeld(m_isSpaceHeld);
    }
    if (event->button() == Qt::LeftButton) {
        m_painter.drag(cellAt(event->position()));
        m_painter.release();
        // Until the pointer moves on, it shows what was painted, not what would be next.
        hoverOver(std::nullopt);
    }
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
    viewport()->setCursor(isHeld ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        setSpaceHeld(true);
    } else if (event->key() == Qt::Key_Escape) {
        m_document.cancelStroke();
    } else {
        QAbstractScrollArea::keyPressEvent(event); // NOLINT(bugprone-parent-virtual-call): the items take no keys
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        setSpaceHeld(false);
    }
}

void Canvas::focusOutEvent(QFocusEvent* event) {
    // The release of the button or of Space may go to another window.
    m_painter.release();
    m_panningFrom.reset();
    setSpaceHeld(false);
    SceneView::focusOutEvent(event);
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    hoverOver(std::nullopt);
}

} // namespace gridfire
