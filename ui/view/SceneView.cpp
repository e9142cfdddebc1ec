#include "ui/view/SceneView.h"

#include <QGraphicsPixmapItem>
#include <QPaintEngine>
#include <QtMath>

namespace gridfire {

SceneView::SceneView(const Theme& theme, QWidget* parent) : QGraphicsView(parent), m_terrain(theme, {}) {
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

void SceneView::setTheme(const Theme& theme) {
    if (&theme != &m_terrain.theme()) {
        m_terrain = TerrainPainter(theme, cellScale());
        viewport()->update();
    }
}

void SceneView::setCellSide(qreal side) {
    const CellScale scale{std::max(qFloor(side * devicePixelRatio()), 1), devicePixelRatio()};
    if (scale != cellScale()) {
        m_terrain = TerrainPainter(theme(), scale);
        viewport()->update();
    }
}

qreal SceneView::sideThatFits(QSizeF cells) const {
    return std::min(viewport()->width() / cells.width(), viewport()->height() / cells.height());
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
                // One cell further right and down, where shadows fall.
                viewport()->update(rectOnScreen({first, y}).united(rectOnScreen({end, y + 1})).toAlignedRect());
            }
        }
    }
    m_scene = scene;
}

void SceneView::updateSprites(Moment moment, std::vector<Sprite> extras) {
    const CellScale scale = cellScale();
    const QRectF inSight = mapToScene(viewport()->rect()).boundingRect();
    std::vector<Sprite> sprites =
        spritesOf(m_scene, theme(), moment, {inSight.topLeft() / scale.side(), inSight.size() / scale.side()});
    std::ranges::move(extras, std::back_inserter(sprites));

    // Beyond this many, working out what changed costs more than painting everything.
    constexpr std::size_t mostSpritesForPartialUpdates = 60;
    setViewportUpdateMode(sprites.size() > mostSpritesForPartialUpdates ? BoundingRectViewportUpdate
                                                                        : MinimalViewportUpdate);

    for (const Sprite& sprite : sprites) {
        Shown& shown = m_shown[sprite.key];
        if (shown.item == nullptr) {
            shown.item = scene()->addPixmap({});
            shown.item->setShapeMode(QGraphicsPixmapItem::BoundingRectShape);
        }
        shown.isCurrent = true;
        const int pixels = std::max(scale.pixels, qRound(sprite.clip->style().leastSide * scale.pixelRatio));
        if (const QPixmap pixmap = sprite.clip->pixmap(sprite.frame, pixels, scale.pixelRatio);
            pixmap.cacheKey() != shown.item->pixmap().cacheKey()) {
            shown.item->setPixmap(pixmap);
        }
        const QPoint corner = ((sprite.centre * scale.pixels) - (QPointF(pixels, pixels) / 2)).toPoint();
        shown.item->setPos(QPointF(corner) / scale.pixelRatio);
        shown.item->setZValue(sprite.depth);
        shown.item->setOpacity(sprite.opacity);
    }
    for (auto shown = m_shown.begin(); shown != m_shown.end();) {
        if (std::exchange(shown->second.isCurrent, false)) {
            ++shown;
        } else {
            delete shown->second.item;
            shown = m_shown.erase(shown);
        }
    }
}

void SceneView::drawBackground(QPainter* painter, const QRectF& area) {
    // `area` is the bounding box of all that changed, which for two players in opposite corners is the whole level.
    const QRegion changed = painter->paintEngine()->systemClip();
    const QTransform toScene = painter->deviceTransform().inverted();
    const QRectF level = cellScale().rectOf(m_scene.terrain.size());
    const auto paintPart = [&](const QRectF& part) {
        if (!level.contains(part)) {
            painter->fillRect(part, theme().backdrop());
        }
        m_terrain.paint(*painter, m_scene.terrain, part);
    };
    constexpr int mostParts = 24;
    if (changed.isEmpty() || changed.rectCount() > mostParts) {
        paintPart(area);
        return;
    }
    for (const QRect& part : changed) {
        paintPart(toScene.mapRect(QRectF(part)));
    }
}

} // namespace gridfire
