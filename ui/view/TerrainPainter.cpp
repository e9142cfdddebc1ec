#include "ui/view/TerrainPainter.h"

#include <QPainter>
#include <QPainterPath>

#include <bit>

namespace gridfire {
namespace {

constexpr QColor chequerTint{0, 0, 20, 12};
constexpr QColor shadowTint{10, 10, 40, 46};
constexpr qreal flatShadowDepth = 0.16;
constexpr qreal tiltedShadowDepth = 0.24;
constexpr qreal edgeDepth = 0.25;
/// Smaller, it would be noise, and very many blits.
constexpr int minSceneryPixels = 20;
/// Smaller, terrain stands still, since very many cells would be in sight.
constexpr int minMovingPixels = 16;
constexpr int ticksPerTerrainStep = 3;

std::uint8_t variantOf(const Clip* clip, Cell cell) {
    return static_cast<std::uint8_t>(clip == nullptr ? 0 : variantAt(cell, clip->frameCount()));
}

} // namespace

int variantAt(Cell cell, int variantCount) {
    return Random((static_cast<Seed>(cell.y) * maxLevelSide) + static_cast<Seed>(cell.x)).below(variantCount);
}

int terrainStepAt(int clock) {
    return std::max(clock, 0) / ticksPerTerrainStep;
}

TerrainPainter::TerrainPainter(const Theme& theme, CellScale scale, Around around)
    : m_theme(theme.shared_from_this()), m_scale(scale),
      m_scenery(around == Around::Scenery && scale.pixels >= minSceneryPixels ? theme.scenery() : nullptr) {}

const Clip* TerrainPainter::faceOf(const Theme::Terrain& look) const {
    if (look.clip == nullptr) {
        return m_scenery;
    }
    return m_scale.slant == Slant::Tilted && look.block != nullptr ? look.block : look.clip;
}

TerrainPainter::Recipe TerrainPainter::recipeFor(const Grid<char>& terrain, Cell cell) const {
    const auto lookAt = [&](int x, int y) -> const Theme::Terrain& {
        return m_theme->terrain(terrain.valueOr({x, y}, 0));
    };
    const Theme::Terrain& look = lookAt(cell.x, cell.y);
    Recipe recipe{terrain.valueOr(cell, 0), variantOf(faceOf(look), cell), variantOf(look.under, cell)};
    if (look.clip == nullptr) {
        recipe.isBelowEdge = m_scale.slant == Slant::Tilted && lookAt(cell.x, cell.y - 1).clip != nullptr;
    } else if (!look.shades) {
        if (look.moves) {
            recipe.variant = static_cast<std::uint8_t>(m_step % look.clip->frameCount());
        }
        recipe.isBelowEdge = look.bank != nullptr && lookAt(cell.x, cell.y - 1).clip != nullptr &&
                             terrain.valueOr({cell.x, cell.y - 1}, 0) != recipe.symbol;
        recipe.isDarker = look.isChequered && (cell.x + cell.y) % 2 != 0;
        recipe.shadedFromAbove = lookAt(cell.x, cell.y - 1).shades;
        recipe.shadedFromLeft = lookAt(cell.x - 1, cell.y).shades;
        recipe.shadedFromCorner = lookAt(cell.x - 1, cell.y - 1).shades;
    }
    return recipe;
}

const QPixmap& TerrainPainter::tile(Recipe recipe) {
    QPixmap& tile = m_tiles[std::bit_cast<std::uint64_t>(recipe)];
    if (!tile.isNull()) {
        return tile;
    }
    const QSize pixels(m_scale.pixels, m_scale.rowPixels());
    tile = QPixmap(pixels);
    tile.setDevicePixelRatio(m_scale.pixelRatio);
    tile.fill(m_theme->backdrop());
    QPainter painter(&tile);
    const Theme::Terrain& look = m_theme->terrain(recipe.symbol);
    if (look.under != nullptr) {
        painter.drawPixmap(0, 0, look.under->pixmap(recipe.underVariant, pixels, m_scale.pixelRatio));
    }
    if (const Clip* face = faceOf(look)) {
        const int above = face == look.block ? m_scale.risePixels() : 0;
        painter.drawPixmap(QPointF(0, -above / m_scale.pixelRatio),
                           face->pixmap(recipe.variant, pixels + QSize(0, above), m_scale.pixelRatio));
    }
    if (look.bank != nullptr && recipe.isBelowEdge) {
        recipe.isBelowEdge = false;
        painter.drawPixmap(0, 0, look.bank->pixmap(0, pixels, m_scale.pixelRatio));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(m_scale.side(), m_scale.rowDepth());
    shade(painter, recipe);
    return tile;
}

/// The painter's unit is the cell.
void TerrainPainter::shade(QPainter& painter, Recipe recipe) const {
    if (recipe.isDarker) {
        painter.fillRect(QRectF(0, 0, 1, 1), chequerTint);
    }
    if (recipe.isBelowEdge) {
        painter.fillRect(QRectF(0, 0, 1, edgeDepth), m_theme->earth().darker(150));
        painter.fillRect(QRectF(0, 0, 1, edgeDepth * 0.6), m_theme->earth());
    }
    // The light is at the top left, so a shadow begins on a slant unless the one beside it leads in.
    const qreal depth = m_scale.slant == Slant::Flat ? flatShadowDepth : tiltedShadowDepth;
    QPainterPath shadow;
    shadow.setFillRule(Qt::WindingFill);
    if (recipe.shadedFromAbove) {
        shadow.addPolygon(QList<QPointF>{{0, 0}, {1, 0}, {1, depth}, {depth, depth}});
    }
    if (recipe.shadedFromLeft) {
        shadow.addPolygon(QList<QPointF>{{0, 0}, {depth, depth}, {depth, 1}, {0, 1}});
    }
    if (recipe.shadedFromCorner) {
        shadow.addRect(0, 0, depth, depth);
    }
    painter.fillPath(shadow, shadowTint);
}

QPixmap TerrainPainter::overhangAt(const Grid<char>& terrain, Cell cell) const {
    const Clip* block = m_scale.slant == Slant::Tilted ? m_theme->terrain(terrain.valueOr(cell, 0)).block : nullptr;
    if (block == nullptr) {
        return {};
    }
    const int variant = variantOf(block, cell);
    QPixmap& overhang = m_overhangs[{terrain[cell], variant}];
    if (overhang.isNull()) {
        overhang =
            block->pixmap(variant, {m_scale.pixels, m_scale.risePixels() + m_scale.rowPixels()}, m_scale.pixelRatio)
                .copy(0, 0, m_scale.pixels, m_scale.risePixels());
    }
    return overhang;
}

std::vector<QRect> TerrainPainter::advance(int clock, const Grid<char>& terrain, const QRect& cells) {
    const int step = terrainStepAt(clock);
    if (m_scale.pixels < minMovingPixels || std::exchange(m_step, step) == step) {
        return {};
    }
    std::vector<QRect> runs;
    const QRect searched = cells & QRect(0, 0, terrain.width(), terrain.height());
    for (int y = searched.top(); y <= searched.bottom(); ++y) {
        for (int x = searched.left(); x <= searched.right(); ++x) {
            if (!m_theme->terrain(terrain[Cell{x, y}]).moves) {
                continue;
            }
            if (!runs.empty() && runs.back().topRight() == QPoint(x - 1, y)) {
                runs.back().setRight(x);
            } else {
                runs.emplace_back(x, y, 1, 1);
            }
        }
    }
    return runs;
}

void TerrainPainter::paint(QPainter& painter, const Grid<char>& terrain, const QRectF& area) {
    const bool isTilted = m_scale.slant == Slant::Tilted;
    // One more row shows the ground's edge.
    const QRect level(0, 0, terrain.width(), terrain.height() + (isTilted ? 1 : 0));
    // Whole cells only, or an overhang's soft edge would be drawn over itself.
    const QRect touched = m_scale.inCells(area).toAlignedRect();
    const QRect cells = m_scenery != nullptr ? touched : touched & level;
    for (const QRect& margin : QRegion(touched) - cells) {
        painter.fillRect(
            QRectF(m_scale.placeOf(margin.topLeft()), m_scale.placeOf(margin.bottomRight() + QPoint(1, 1))),
            m_theme->backdrop());
    }
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            painter.drawPixmap(m_scale.rectOf(Cell{x, y}).topLeft(), tile(recipeFor(terrain, {x, y})));
        }
    }
    const QRect blocks = isTilted ? touched.translated(0, 1) & level : QRect();
    for (int y = blocks.top(); y <= blocks.bottom(); ++y) {
        for (int x = blocks.left(); x <= blocks.right(); ++x) {
            if (m_theme->terrain(terrain.valueOr({x, y}, 0)).block != nullptr) {
                painter.drawPixmap(m_scale.rectOf(Cell{x, y}).topLeft() - QPointF(0, m_scale.rise()),
                                   overhangAt(terrain, {x, y}));
            }
        }
    }
}

} // namespace gridfire
