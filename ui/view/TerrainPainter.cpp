#include "ui/view/TerrainPainter.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace gridfire {
namespace {

constexpr QColor chequerTint{0, 0, 20, 12};
constexpr QColor shadowTint{10, 10, 40, 46};
constexpr qreal shadowDepth = 0.16;

std::uint8_t variantOf(const Clip* clip, std::uint64_t noise) {
    return static_cast<std::uint8_t>(clip == nullptr || clip->frameCount() == 0 ? 0 : noise % clip->frameCount());
}

} // namespace

Cell CellScale::cellAt(QPointF place) const {
    return {qFloor(place.x() / side()), qFloor(place.y() / side())};
}

QRect CellScale::cellsIn(const QRectF& area, Size size) const {
    const Cell first = cellAt(area.topLeft());
    const Cell last = cellAt(area.bottomRight());
    return QRect(QPoint(first.x, first.y), QPoint(last.x, last.y)) & QRect(0, 0, size.width, size.height);
}

std::uint32_t TerrainPainter::Recipe::key() const {
    std::uint32_t packed = static_cast<unsigned char>(symbol);
    for (const unsigned part : {unsigned{variant}, unsigned{underVariant}}) {
        packed = (packed << 8U) | part;
    }
    for (const bool flag : {isDarker, shadedFromAbove, shadedFromLeft, shadedFromCorner}) {
        packed = (packed << 1U) | (flag ? 1U : 0U);
    }
    return packed;
}

TerrainPainter::Recipe TerrainPainter::recipeFor(const Grid<char>& terrain, Cell cell) const {
    const Theme::Terrain& look = m_theme->terrain(terrain[cell]);
    const std::uint64_t noise = Random((static_cast<Seed>(cell.y) * maxLevelSide) + static_cast<Seed>(cell.x)).next();
    Recipe recipe{terrain[cell], variantOf(look.clip, noise), variantOf(look.under, noise)};
    if (look.clip != nullptr && !look.shades) {
        const auto shades = [&](Cell other) {
            return terrain.contains(other) && m_theme->terrain(terrain[other]).shades;
        };
        recipe.isDarker = look.isChequered && (cell.x + cell.y) % 2 != 0;
        recipe.shadedFromAbove = shades({cell.x, cell.y - 1});
        recipe.shadedFromLeft = shades({cell.x - 1, cell.y});
        recipe.shadedFromCorner = shades({cell.x - 1, cell.y - 1});
    }
    return recipe;
}

const QPixmap& TerrainPainter::tile(Recipe recipe) {
    QPixmap& tile = m_tiles[recipe.key()];
    if (!tile.isNull()) {
        return tile;
    }
    tile = QPixmap(m_scale.pixels, m_scale.pixels);
    tile.setDevicePixelRatio(m_scale.pixelRatio);
    tile.fill(m_theme->backdrop());
    QPainter painter(&tile);
    const Theme::Terrain& look = m_theme->terrain(recipe.symbol);
    for (const auto& [clip, variant] :
         {std::pair{look.under, recipe.underVariant}, std::pair{look.clip, recipe.variant}}) {
        if (clip != nullptr) {
            painter.drawPixmap(0, 0, clip->pixmap(variant, m_scale.pixels, m_scale.pixelRatio));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(m_scale.side(), m_scale.side());
    if (recipe.isDarker) {
        painter.fillRect(QRectF(0, 0, 1, 1), chequerTint);
    }
    // The light is at the top left, so a shadow begins on a slant unless the one beside it leads in.
    QPainterPath shadow;
    shadow.setFillRule(Qt::WindingFill);
    if (recipe.shadedFromAbove) {
        shadow.addPolygon(QList<QPointF>{{0, 0}, {1, 0}, {1, shadowDepth}, {shadowDepth, shadowDepth}});
    }
    if (recipe.shadedFromLeft) {
        shadow.addPolygon(QList<QPointF>{{0, 0}, {shadowDepth, shadowDepth}, {shadowDepth, 1}, {0, 1}});
    }
    if (recipe.shadedFromCorner) {
        shadow.addRect(0, 0, shadowDepth, shadowDepth);
    }
    painter.fillPath(shadow, shadowTint);
    return tile;
}

void TerrainPainter::paint(QPainter& painter, const Grid<char>& terrain, const QRectF& area) {
    const QRect cells = m_scale.cellsIn(area, terrain.size());
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            painter.drawPixmap(m_scale.rectOf(Cell{x, y}).topLeft(), tile(recipeFor(terrain, {x, y})));
        }
    }
}

QPixmap TerrainPainter::sample(char symbol) {
    return tile({symbol});
}

} // namespace gridfire
