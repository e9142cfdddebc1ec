#include "ui/view/SceneView.h"

#include <QGraphicsPixmapItem>
#include <QPaintEngine>
#include <QtMath>

namespace gridfire {
namespace {

bool isWhole(qreal number) {
    return number == qFloor(number);
}

} // namespace

SceneView::SceneView(const Theme& theme, TerrainPainter::Around around, QWidget* parent)
    : QGraphicsView(parent), m_around(around), m_terrain(theme, {}) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(NoFrame);
    setInteractive(false);
    setTransformationAnchor(NoAnchor);

    setOptimizationFlags(DontSavePainterState);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

QRectF SceneView::rectOnScreen(Cell cell) const {
    return viewportTransform().mapRect(cellScale().rectOf(cell));
}

QRectF SceneView::cellsInSight() const {
    return cellScale().inCells(mapToScene(viewport()->rect()).boundingRect());
}

void SceneView::setTheme(const Theme& theme) {
    if (&theme != &m_terrain.theme()) {
        m_terrain = TerrainPainter(theme, cellScale(), m_around);
        viewport()->update();
    }
}

void SceneView::setCellSide(qreal side, Slant slant) {
    const CellScale scale{std::max(qFloor(side * devicePixelRatio()), 1), devicePixelRatio(), slant};
    if (scale != cellScale()) {
        m_terrain = TerrainPainter(theme(), scale, m_around);
        // At a pixel ratio of 1.5, the view can lie exactly between two pixels, and neighbouring tiles then round
        // apart.
        const qreal nudge = isWhole(scale.pixelRatio) ? 0 : 1.0 / 32;
        setTransform(QTransform::fromTranslate(nudge, nudge));
        viewport()->update();
    }
}

void SceneView::takeScene(const Scene& scene) {
    const Grid<char>& before = m_scene.terrain;
    if (before.size() != scene.terrain.size()) {
        viewport()->update();
    } else if (before != scene.terrain) {
        for (int y = 0; y < before.height(); ++y) {
            const std::string_view was(before.row(y).data(), before.width());
            const std::string_view is(scene.terrain.row(y).data(), before.width());
            if (was != is) {
                const auto first = static_cast<int>(std::ranges::mismatch(was, is).in1 - was.begin());
                const auto end =
                    static_cast<int>(was.rend() - std::mismatch(was.rbegin(), was.rend(), is.rbegin()).first);
                // One cell further right and down, where shadows fall, and one up, where blocks rise.
                viewport()->update(rectOnScreen({first, y - 1}).united(rectOnScreen({end, y + 1})).toAlignedRect());
            }
        }
    }
    m_scene = scene;
}

void SceneView::advanceTerrain(int clock) {
    for (const QRect& run : m_terrain.advance(clock, m_scene.terrain, cellsInSight().toAlignedRect())) {
        viewport()->update(
            rectOnScreen({run.left(), run.top()}).united(rectOnScreen({run.right(), run.top()})).toAlignedRect());
    }
}

void SceneView::showSprites(std::span<const Sprite> sprites) {
    // Beyond this many, working out what changed costs more than painting everything. And off whole pixels, painting
    // a part leaves a line along its edge.
    constexpr std::size_t maxSpritesForPartialUpdates = 60;
    const bool paintsParts = sprites.size() <= maxSpritesForPartialUpdates && isWhole(cellScale().pixelRatio);
    setViewportUpdateMode(paintsParts ? MinimalViewportUpdate : FullViewportUpdate);

    auto unused = std::exchange(m_items, {});
    for (const Cutout& cutout : layOut(sprites)) {
        m_items.insert(unused.extract(cutout.key));
        QGraphicsPixmapItem*& item = m_items[cutout.key];
        if (item == nullptr) {
            item = scene()->addPixmap({});
            item->setShapeMode(QGraphicsPixmapItem::BoundingRectShape);
        }
        if (cutout.pixmap.cacheKey() != item->pixmap().cacheKey()) {
            item->setPixmap(cutout.pixmap);
        }
        item->setPos(cutout.corner);
        item->setZValue(cutout.depth);
        item->setOpacity(cutout.opacity);
    }
    for (const auto& [key, item] : unused) {
        delete item;
    }
}

void SceneView::drawBackground(QPainter* painter, const QRectF& area) {
    // `area` is the bounding box of all that changed, which for two players in opposite corners is the whole level.
    const QRegion changed = painter->paintEngine()->systemClip();
    const QTransform toScene = painter->deviceTransform().inverted();
    constexpr int maxParts = 24;
    if (changed.isEmpty() || changed.rectCount() > maxParts) {
        m_terrain.paint(*painter, m_scene.terrain, area);
        return;
    }
    for (const QRect& part : changed) {
        m_terrain.paint(*painter, m_scene.terrain, toScene.mapRect(QRectF(part)));
    }
}

} // namespace gridfire
