#pragma once

#include "ui/view/Sprites.h"
#include "ui/view/TerrainPainter.h"

namespace gridfire {

/// A picture at a place over the terrain.
struct Cutout {
    std::uint64_t key = 0;
    QPixmap pixmap;
    /// The corner is in device-independent pixels, and lies on a whole device pixel.
    QPointF corner;
    /// A greater depth is nearer to the eye.
    qreal depth = 0;
    qreal opacity = 1;
};

/// Lays sprites out for the flat or the tilted view, in no order. In the tilted view the tops of the blocks that stand
/// before them come too, to be drawn over them again. No sprite is narrower than `minPixels`, if that is
/// given, or else than its theme asks.
std::vector<Cutout> cutoutsOf(std::span<const Sprite> sprites, const Grid<char>& terrain, const TerrainPainter& tiles,
                              std::optional<int> minPixels = {});

/// Paints them from the back to the front, and leaves them in that order.
void paintCutouts(QPainter& painter, std::span<Cutout> cutouts);

} // namespace gridfire
