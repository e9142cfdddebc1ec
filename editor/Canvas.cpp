#include "editor/Canvas.h"

#include <QScrollBar>

namespace gridfire {
namespace {

constexpr std::array zoomSides{2.0,  3.0,  4.0,  6.0,  8.0,  12.0, 16.0, 20.0,
                               24.0, 32.0, 40.0, 48.0, 64.0, 80.0, 96.0, 128.0};
constexpr qreal maxFittedSide = 64;

} // namespace

Canvas::Canvas(LevelDocument& document, Painter& painter, QWidget* parent)
    : SceneView(Theme::of(document.game(), document.level().theme), TerrainPainter::Around::Plain, parent),
      m_document(document), m_painter(painter) {
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    connect(&document, &LevelDocument::changed, this, &Canvas::showLevel);
    connect(&painter, &Painter::changed, this, [this] {
        updatePreview();
        updateRoute();
        showPointer();
        viewport()->update();
    });
    connect(&painter, &Painter::strokeFinished, this, &Canvas::updatePreview);
    setAccessibleName(tr("The level"));
    showLevel();
    m_cursor = {shownScene().terrain.width() / 2, shownScene().terrain.height() / 2};
}

void Canvas::showLevel() {
    const Level& level = m_document.level();
    const bool isResized = level.terrain.size() != shownScene().terrain.size();
    if (const Theme& wanted = Theme::of(m_document.game(), level.theme); &wanted != &theme()) {
        setTheme(wanted);
        m_objectPictures.clear();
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
    updateRoute();
}

std::optional<Cell> Canvas::objectAtHand() const {
    const std::vector<LevelObject>& objects = m_document.level().objects;
    const auto object = std::ranges::find(objects, m_cursor, &LevelObject::at);
    const auto* paint = std::get_if<LevelObject>(&m_painter.paint());
    const bool isAtHand = object != objects.end() && paint != nullptr && (m_hovered || paint->kind == object->kind);
    return isAtHand ? std::optional(m_cursor) : std::nullopt;
}

void Canvas::updateRoute() {
    const std::optional<RouteEnds> ends = m_painter.routeEnds();
    const std::optional<Route> route =
        ends ? m_document.game().navigator()->route(m_document.level(), ends->from, ends->to) : std::nullopt;
    if (std::exchange(m_route, route) != route) {
        viewport()->update();
    }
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
    m_objectPictures.clear();
    layOutScene();
    panBy((fixedPoint - viewportTransform().map(cells * cellScale().side())).toPoint());
    Q_EMIT scrolled();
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
                     maxFittedSide}),
           {});
    centerOn(cellScale().rectOf(size).center());
    m_keepsFitted = true;
}

void Canvas::lookAt(QPointF cells) {
    m_keepsFitted = false;
    centerOn(cellScale().placeOf(cells));
}

void Canvas::setHeat(std::map<Cell, int> counts) {
    m_heat = std::move(counts);
    viewport()->update();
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
        constexpr qreal minSide = 16;
        if (cellScale().side() < minSide) {
            m_keepsFitted = false;
            zoomTo(minSide, {});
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
    const std::optional<Cell> before = std::exchange(m_hovered, cell);
    if (cell == before) {
        return;
    }
    m_cursor = cell.value_or(m_cursor);
    for (const std::optional<Cell> each : {before, cell}) {
        viewport()->update(each ? rectOnScreen(*each).toAlignedRect() : QRect());
    }
    // Within one region the fill's preview stays as it is.
    const Grid<char>& terrain = shownScene().terrain;
    const bool isSameRegion = m_painter.tool() == Tool::Fill && m_previewed.size() > flipsOf(Symmetry::Both).size() &&
                              before && cell && manhattanDistance(*before, *cell) == 1 &&
                              terrain.valueOr(*before, 0) == terrain[*cell];
    if (!isSameRegion) {
        updatePreview();
    }
    Q_EMIT hovered(cell);
}

void Canvas::updatePreview() {
    const auto repaintPreviewed = [this] {
        QRectF stale;
        for (const Cell cell : m_previewed | std::views::keys) {
            stale |= cellScale().rectOf(cell);
        }
        viewport()->update(viewportTransform().mapRect(stale).toAlignedRect());
    };
    repaintPreviewed();
    m_previewed = m_hovered && !m_document.hasStroke() && !m_pickingFrom ? m_painter.dabsUnder(*m_hovered) : Dabs();
    repaintPreviewed();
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

} // namespace gridfire
