#pragma once

#include "ui/theme/Theme.h"

#include <QHash>

class QPainter;

namespace gridfire {

/// How large a cell is drawn. It is a whole number of device pixels, so that tiles meet without seams.
struct CellScale {
    int pixels = 1;
    qreal pixelRatio = 1;

    /// In device-independent pixels, as all below.
    qreal side() const { return pixels / pixelRatio; }
    QRectF rectOf(Cell cell) const { return {cell.x * side(), cell.y * side(), side(), side()}; }
    QRectF rectOf(Size size) const { return {0, 0, size.width * side(), size.height * side()}; }
    Cell cellAt(QPointF place) const;
    /// The cells of a grid that an area touches; empty if none.
    QRect cellsIn(const QRectF& area, Size size) const;

    bool operator==(const CellScale&) const = default;
};

/// Draws terrain with one opaque blit a cell. Each mix of tile, floor and shadow is composed once.
class TerrainPainter {
public:
    TerrainPainter(const Theme& theme, CellScale scale) : m_theme(&theme), m_scale(scale) {}

    const Theme& theme() const { return *m_theme; }
    CellScale scale() const { return m_scale; }

    void paint(QPainter& painter, const Grid<char>& terrain, const QRectF& area);

    /// One tile as it looks alone.
    QPixmap sample(char symbol);

private:
    struct Recipe {
        char symbol = 0;
        std::uint8_t variant = 0;
        std::uint8_t underVariant = 0;
        bool isDarker : 1 = false;
        bool shadedFromAbove : 1 = false;
        bool shadedFromLeft : 1 = false;
        bool shadedFromCorner : 1 = false;

        std::uint32_t key() const;
    };

    Recipe recipeFor(const Grid<char>& terrain, Cell cell) const;
    const QPixmap& tile(Recipe recipe);

    const Theme* m_theme;
    CellScale m_scale;
    QHash<std::uint32_t, QPixmap> m_tiles;
};

} // namespace gridfire
