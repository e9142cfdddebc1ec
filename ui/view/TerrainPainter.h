#pragma once

#include "ui/theme/Theme.h"
#include "ui/view/CellScale.h"

#include <QHash>

class QPainter;

namespace gridfire {

/// Which of so many variants a cell shows. It is the same in every view and every round.
int variantAt(Cell cell, int variantCount);

/// How many steps moving terrain has taken by this Moment::clock. Each step shows its next frame.
int terrainStepAt(int clock);

/// Draws terrain with one opaque blit a cell, and one more for a block that stands up. Each mix of tile, floor and
/// shadow is composed once.
class TerrainPainter {
public:
    /// What is round the level: only the backdrop's colour, or the theme's scenery too.
    enum class Around : std::uint8_t { Plain, Scenery };

    TerrainPainter(const Theme& theme, CellScale scale, Around around = Around::Plain);

    const Theme& theme() const { return *m_theme; }
    CellScale scale() const { return m_scale; }

    /// Covers all of `area`, with the backdrop where there is no level.
    void paint(QPainter& painter, const Grid<char>& terrain, const QRectF& area);

    /// Moves the terrain on to this Moment::clock. Returns the runs of cells within `cells` that now look different.
    std::vector<QRect> advance(int clock, const Grid<char>& terrain, const QRect& cells);

    /// Returns one tile as it looks alone.
    QPixmap sample(char symbol) { return tile({symbol}); }
    /// Returns the part of a cell's block that covers the row behind it, or null if nothing stands up there.
    QPixmap overhangAt(const Grid<char>& terrain, Cell cell) const;

private:
    struct Recipe {
        char symbol = 0;
        std::uint8_t variant = 0;
        std::uint8_t underVariant = 0;
        bool isDarker = false;
        bool shadedFromAbove = false;
        bool shadedFromLeft = false;
        bool shadedFromCorner = false;
        /// The row behind has higher ground, whose cut edge shows here.
        bool isBelowEdge = false;
    };

    const Clip* faceOf(const Theme::Terrain& look) const;
    Recipe recipeFor(const Grid<char>& terrain, Cell cell) const;
    const QPixmap& tile(Recipe recipe);
    void shade(QPainter& painter, Recipe recipe) const;

    std::shared_ptr<const Theme> m_theme;
    CellScale m_scale;
    const Clip* m_scenery;
    int m_step = 0;
    /// The key is the symbol and the variant.
    mutable QHash<std::pair<char, int>, QPixmap> m_overhangs;
    /// The key is the eight bytes of a recipe.
    QHash<std::uint64_t, QPixmap> m_tiles;
};

} // namespace gridfire
