#include "ui/board/split/Tilings.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <ranges>

namespace gridfire {
namespace {

constexpr int maxStrips = 4;

/// The strips whose bits are set in `fuller` have one tile more than the others.
Tiling tilingOf(QSize size, bool hasRows, int stripCount, int tilesEach, unsigned fuller) {
    const QSize room = hasRows ? size : size.transposed();
    Tiling tiling{hasRows};
    for (int strip = 0; strip < stripCount; ++strip) {
        const int count = tilesEach + static_cast<int>((fuller >> static_cast<unsigned>(strip)) & 1U);
        std::vector<QRect>& tiles = tiling.strips.emplace_back();
        for (int tile = 0; tile < count; ++tile) {
            const QPoint first(room.width() * tile / count, room.height() * strip / stripCount);
            const QPoint last((room.width() * (tile + 1) / count) - 1, (room.height() * (strip + 1) / stripCount) - 1);
            tiles.push_back(hasRows ? QRect(first, last) : QRect(first.transposed(), last.transposed()));
        }
    }
    return tiling;
}

int narrowestIn(const Tiling& tiling) {
    int narrowest = std::numeric_limits<int>::max();
    for (const QRect& tile : tiling.strips | std::views::join) {
        narrowest = std::min({narrowest, tile.width(), tile.height()});
    }
    return narrowest;
}

} // namespace

std::vector<Tiling> tilingsOf(QSize size, int count) {
    std::vector<Tiling> tilings;
    int widest = 0;
    for (const bool hasRows : {true, false}) {
        for (int strips = 1; strips <= std::min(count, maxStrips); ++strips) {
            for (unsigned fuller = 0; fuller < 1U << static_cast<unsigned>(strips); ++fuller) {
                if (std::popcount(fuller) == count % strips) {
                    tilings.push_back(tilingOf(size, hasRows, strips, count / strips, fuller));
                    widest = std::max(widest, narrowestIn(tilings.back()));
                }
            }
        }
    }
    // Two panes may always lie either way. More must be nearly as roomy as they can be.
    const int percent = count == 2 ? 50 : 80;
    std::erase_if(tilings, [&](const Tiling& tiling) { return narrowestIn(tiling) * 100 < widest * percent; });
    return tilings;
}

} // namespace gridfire
