#include "ui/view/Cutouts.h"

#include "ui/view/Outline.h"
#include "ui/view/Trimming.h"

#include <QPainter>
#include <QtMath>

namespace gridfire {
namespace {

/// Nearer than every layer of a theme, and than every row.
constexpr int airDepth = 2 * maxLevelSide;
/// Layers only part what is in one row, or on one spot.
constexpr qreal lyingDepthPerLayer = 1e-3;
constexpr qreal standingDepthPerLayer = 1e-4;
constexpr qreal depthPerDecoration = 1e-7;
/// Nothing that stands up is further back in its row than this, which is before all that lies there.
constexpr qreal backOfRow = 0.05;
/// How far down its frame a sprite has its feet, and how far before the middle of its cell they are put.
constexpr qreal feetInFrame = 0.9;
constexpr qreal feetForwardRows = 0.3;
/// A narrower frame has little margin.
constexpr qreal minSpreadToTrim = 1.7;
constexpr std::uint64_t overhangKeyBits = 3;

/// In device pixels.
struct Placement {
    QRectF area;
    qreal depth = 0;
};

QRectF centredOn(QPointF centre, QSize size) {
    return {centre - (QPointF(size.width(), size.height()) / 2), size};
}

Placement placeFlat(const Sprite& sprite, CellScale scale, int minPixels) {
    const Clip::Style& style = sprite.placing();
    const int width = std::max({qRound(scale.pixels * style.spread * sprite.scale), minPixels, 1});
    return {centredOn((sprite.centre - QPointF(0, sprite.height)) * scale.pixels, {width, width}),
            style.layer + (sprite.centre.y() / (maxLevelSide + 1))};
}

Placement placeTilted(const Sprite& sprite, CellScale scale, int minPixels, bool isOnBlock) {
    const Clip::Style& style = sprite.placing();
    const int row = cellUnder(sprite.centre).y;
    const bool isRaised = isOnBlock && (style.standing == 0 || (style.standsOnBlocks && sprite.height == 0));
    const QPointF ground(sprite.centre.x() * scale.pixels,
                         (sprite.centre.y() * scale.rowPixels()) -
                             ((sprite.height + (style.lift * sprite.scale)) * scale.pixels) -
                             (isRaised ? scale.risePixels() : 0));
    if (style.standing == 0) {
        const QSize size = QSize(scale.pixels, scale.rowPixels()) * (style.spread * sprite.scale);
        return {centredOn(ground, size.expandedTo({1, 1})), row + ((style.layer + 1) * lyingDepthPerLayer)};
    }
    const int width = std::max({qRound(scale.pixels * style.standing * sprite.scale), minPixels, 1});
    const QPointF feet = ground + QPointF(0, feetForwardRows * sprite.scale * scale.rowPixels());
    // A giant is sorted by the front row of the cells that it fills.
    const qreal front = sprite.centre.y() + (std::max(sprite.scale - 1, 0.0) / 2);
    return {centredOn(feet - QPointF(0, (feetInFrame - 0.5) * width), {width, width}),
            (style.standsBack ? row + backOfRow : std::max(front, row + (2 * backOfRow))) +
                (style.layer * standingDepthPerLayer)};
}

/// Moves a decoration from its wearer's place to its own.
Placement anchored(const Placement& wearer, const Sprite& sprite) {
    const QRectF& frame = wearer.area;
    const QPointF middle(frame.width() * sprite.anchor.middle.x(), frame.height() * sprite.anchor.middle.y());
    // It starts from whole pixels, as its wearer is drawn, or it would tremble on one that moves.
    return {
        centredOn(frame.topLeft().toPoint() + middle, (frame.size() * sprite.anchor.scale).toSize().expandedTo({1, 1})),
        wearer.depth + (sprite.order * depthPerDecoration)};
}

/// Never to nothing, since a flame kills until its last tick.
qreal opacityOf(const Sprite& sprite) {
    constexpr qreal fadingShare = 0.3;
    constexpr qreal faintest = 0.25;
    return sprite.opacity *
           (sprite.clip->style().fades ? std::min(faintest + ((1 - sprite.progress) / fadingShare), 1.0) : 1);
}

/// Over all else come the twins, then the outlines from the innermost, and then what floats over them.
qreal depthShowingThrough(const Sprite& sprite, qreal depth) {
    if (sprite.outline.isValid()) {
        return (5 * airDepth) + sprite.outlineRank;
    }
    return depth + ((sprite.clip->style().isOnTop ? 6 : 3) * airDepth);
}

Cutout cutoutOf(const Sprite& sprite, const Placement& placement, qreal pixelRatio) {
    const QSize pixels = placement.area.size().toSize();
    QPixmap picture = sprite.clip->pixmap(sprite.clip->frameAt(sprite.progress), pixels, pixelRatio);
    QPoint corner = placement.area.topLeft().toPoint();
    if (sprite.outline.isValid()) {
        picture = outlineOf(picture, sprite.outline, sprite.outlineRank);
        corner -= QPoint(picture.width() - pixels.width(), picture.height() - pixels.height()) / 2;
    }
    if (sprite.placing().spread >= minSpreadToTrim) {
        Trimmed ink = trimmed(picture);
        picture = std::move(ink.picture);
        corner += ink.corner;
    }
    return {sprite.key, std::move(picture), QPointF(corner) / pixelRatio, placement.depth, opacityOf(sprite)};
}

/// The cells whose blocks would hide a part of this.
void addCellsBefore(std::vector<Cell>& cells, const Placement& placement, CellScale scale) {
    const int lastColumn = qFloor((placement.area.right() - 1) / scale.pixels);
    const int lastRow = qFloor((placement.area.bottom() + scale.risePixels()) / scale.rowPixels());
    for (int y = qFloor(placement.depth) + 1; y <= lastRow; ++y) {
        for (int x = qFloor(placement.area.left() / scale.pixels); x <= lastColumn; ++x) {
            cells.push_back({x, y});
        }
    }
}

} // namespace

std::vector<Cutout> cutoutsOf(std::span<const Sprite> sprites, const Grid<char>& terrain, const TerrainPainter& tiles,
                              std::optional<int> minPixels) {
    const CellScale scale = tiles.scale();
    std::vector<Cutout> cutouts;
    cutouts.reserve(sprites.size());
    std::vector<Cell> before;
    for (const Sprite& sprite : sprites) {
        const int min = minPixels.value_or(qRound(sprite.placing().minSide * scale.pixelRatio));
        Placement placement =
            scale.slant == Slant::Flat
                ? placeFlat(sprite, scale, min)
                : placeTilted(sprite, scale, min,
                              tiles.theme().terrain(terrain.valueOr(cellUnder(sprite.centre), 0)).block != nullptr);
        if (sprite.wearer != nullptr) {
            placement = anchored(placement, sprite);
        }
        if (sprite.showsThrough) {
            placement.depth = depthShowingThrough(sprite, placement.depth);
        } else if (sprite.clip->style().isOnTop && scale.slant == Slant::Tilted) {
            placement.depth += 2 * airDepth;
        } else if (sprite.height > 0) {
            placement.depth += airDepth;
        } else if (scale.slant == Slant::Tilted) {
            addCellsBefore(before, placement, scale);
        }
        cutouts.push_back(cutoutOf(sprite, placement, scale.pixelRatio));
    }
    std::ranges::sort(before);
    before.erase(std::ranges::unique(before).begin(), before.end());
    for (const Cell cell : before) {
        if (QPixmap overhang = tiles.overhangAt(terrain, cell); !overhang.isNull()) {
            cutouts.push_back({(static_cast<std::uint64_t>(terrain.indexOf(cell)) << 2U) | overhangKeyBits,
                               std::move(overhang), scale.rectOf(cell).topLeft() - QPointF(0, scale.rise()),
                               static_cast<qreal>(cell.y)});
        }
    }
    return cutouts;
}

void paintCutouts(QPainter& painter, std::span<Cutout> cutouts) {
    std::ranges::stable_sort(cutouts, {}, &Cutout::depth);
    for (const Cutout& cutout : cutouts) {
        painter.setOpacity(cutout.opacity);
        painter.drawPixmap(cutout.corner, cutout.pixmap);
    }
}

} // namespace gridfire
