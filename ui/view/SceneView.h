#pragma once

#include "ui/view/Cutouts.h"

#include <QGraphicsView>

#include <unordered_map>

class QGraphicsPixmapItem;

namespace gridfire {

/// The flat or tilted view of any game's scene. Terrain is the background, since an item for each tile would be too
/// slow; the sprites in sight are items. Nothing is scaled as it is drawn: zooming rasterises anew.
class SceneView : public QGraphicsView {
    Q_OBJECT

public:
    SceneView(const Theme& theme, TerrainPainter::Around around, QWidget* parent);

    const Scene& shownScene() const { return m_scene; }
    const Theme& theme() const { return m_terrain.theme(); }
    CellScale cellScale() const { return m_terrain.scale(); }

    /// The rectangle is in the viewport's coordinates.
    QRectF rectOnScreen(Cell cell) const;

    QRectF cellsInSight() const;

    void setTheme(const Theme& theme);
    void showSprites(std::span<const Sprite> sprites);
    /// Shows moving terrain as it is at this Moment::clock.
    void advanceTerrain(int clock);
    /// `side` is in device-independent pixels.
    void setCellSide(qreal side, Slant slant = Slant::Flat);

    /// With these two, a part of the level is painted without the view's items. `area` is in the graphics scene.
    std::vector<Cutout> layOut(std::span<const Sprite> sprites) const {
        return cutoutsOf(sprites, m_scene.terrain, m_terrain);
    }
    void paintTerrain(QPainter& painter, const QRectF& area) { m_terrain.paint(painter, m_scene.terrain, area); }

protected:
    /// Repaints only the cells that differ. Sprites follow with showSprites().
    void takeScene(const Scene& scene);

    void drawBackground(QPainter* painter, const QRectF& area) override;

private:
    Scene m_scene;
    TerrainPainter::Around m_around;
    TerrainPainter m_terrain;
    /// The graphics scene owns the items. Their keys are those of their cutouts.
    std::unordered_map<std::uint64_t, QGraphicsPixmapItem*> m_items;
};

} // namespace gridfire
