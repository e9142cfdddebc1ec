#include "ui/view3d/Landscape.h"

#include "ui/view/TerrainPainter.h"

namespace gridfire {
namespace {

constexpr float groundThickness = 0.6F;
constexpr float chequerShade = 0.955F;
constexpr int sceneryCells = 20;

class LandscapeBuilder {
public:
    LandscapeBuilder(const Grid<char>& terrain, ModelShelf& shelf, bool usesModels)
        : m_terrain(terrain), m_shelf(shelf), m_usesModels(usesModels),
          m_scenery(usesModels ? shelf.theme().scenery() : nullptr) {}

    void add(Cell cell) {
        const Theme::Terrain& look = lookAt(cell);
        if (look.clip == nullptr) {
            addScenery(cell);
            return;
        }
        if (look.moves) {
            addMovingTop(cell, look);
            addSides(cell, 0, {});
            return;
        }
        const std::deque<Model>& models = m_shelf.variantsOf(*look.clip);
        const bool isModelled = m_usesModels && !models.empty();
        if (isModelled) {
            placesOf(models[variantAt(cell, static_cast<int>(models.size()))])
                .emplace_back(static_cast<float>(cell.x) + 0.5F, static_cast<float>(cell.y) + 0.5F);
        }
        const Clip& top = isModelled && look.block != nullptr && look.under != nullptr ? *look.under : *look.clip;
        const Clip* under = &top == look.under ? nullptr : look.under;
        // Few pictures, whatever the number of variants: what lies under another is mostly hidden.
        const int picture = m_shelf.pictureOf(top, variantAt(cell, top.frameCount()), under);
        const float shade = look.isChequered && (cell.x + cell.y) % 2 != 0 ? chequerShade : 1;
        const QVector4D paint(shade, shade, shade, 0);
        m_landscape.ground.addQuad(cornersOf(cell), paint, picture);
        addSides(cell, picture, paint);
    }

    Landscape take() { return std::move(m_landscape); }

private:
    const Theme::Terrain& lookAt(Cell cell) const { return m_shelf.theme().terrain(m_terrain.valueOr(cell, 0)); }

    float heightAt(Cell cell) const {
        const Theme::Terrain& look = lookAt(cell);
        if (look.clip == nullptr) {
            return -groundThickness;
        }
        return !m_usesModels && look.block != nullptr ? blockHeight : -static_cast<float>(look.depth);
    }

    std::vector<QVector2D>& placesOf(const Model& model) {
        auto& blocks = m_landscape.blocks;
        const auto found = std::ranges::find(blocks, &model, [](const auto& block) { return block.first; });
        return found != blocks.end() ? found->second : blocks.emplace_back(&model, std::vector<QVector2D>()).second;
    }

    std::array<QVector3D, 4> cornersOf(Cell cell) const {
        const auto corner = [&, height = heightAt(cell)](int east, int south) {
            return QVector3D(static_cast<float>(cell.x + east), height, static_cast<float>(cell.y + south));
        };
        return {corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)};
    }

    /// On every other cell, since a software driver pays for each pixel, even an empty one.
    void addScenery(Cell cell) {
        if (m_scenery != nullptr && (cell.x + cell.y) % 2 == 0) {
            m_landscape.scenery.addQuad(cornersOf(cell), {1, 1, 1, 1},
                                        m_shelf.pictureOf(*m_scenery, variantAt(cell, m_scenery->frameCount())));
        }
    }

    void addMovingTop(Cell cell, const Theme::Terrain& look) {
        std::vector<Mesh>& frames = m_landscape.moving[look.clip];
        frames.resize(look.clip->frameCount());
        for (int frame = 0; frame < look.clip->frameCount(); ++frame) {
            frames[frame].addQuad(cornersOf(cell), {1, 1, 1, 0}, m_shelf.pictureOf(*look.clip, frame, look.under));
        }
    }

    /// There is a side wherever the next cell is lower. A block's sides have its picture, and all others are earth.
    void addSides(Cell cell, int picture, QVector4D paint) {
        const float top = heightAt(cell);
        const std::array corners = cornersOf(cell);
        const QColor earth = m_shelf.theme().earth();
        constexpr std::array sides{Direction::West, Direction::South, Direction::East, Direction::North};
        for (std::size_t side = 0; side < sides.size(); ++side) {
            if (const QVector3D drop(0, top - heightAt(cell.next(sides[side])), 0); drop.y() > 0) {
                const QVector3D left = corners[side];
                const QVector3D right = corners[(side + 1) % corners.size()];
                m_landscape.ground.addQuad({left, left - drop, right - drop, right},
                                           top > 0 ? paint : QVector4D(earth.redF(), earth.greenF(), earth.blueF(), 0),
                                           top > 0 ? picture : 0);
            }
        }
    }

    const Grid<char>& m_terrain;
    ModelShelf& m_shelf;
    bool m_usesModels;
    const Clip* m_scenery;
    Landscape m_landscape;
};

} // namespace

Landscape landscapeOf(const Grid<char>& terrain, const QRect& cells, ModelShelf& shelf) {
    const QRect level(0, 0, terrain.width(), terrain.height());
    const QRect onLevel = cells & level;
    const bool usesModels = onLevel.width() * onLevel.height() <= Landscape::maxCellsWithModels;
    const QRect wanted = usesModels ? cells & level.marginsAdded(QMargins() + sceneryCells) : onLevel;
    LandscapeBuilder builder(terrain, shelf, usesModels);
    for (int y = wanted.top(); y <= wanted.bottom(); ++y) {
        for (int x = wanted.left(); x <= wanted.right(); ++x) {
            builder.add({x, y});
        }
    }
    return builder.take();
}

} // namespace gridfire
