#include "ui/view/Outline.h"

#include "gamecore/base/Grid.h"
#include "ui/theme/RecentCache.h"

#include <QImage>
#include <QtMath>

#include <cmath>
#include <numbers>

namespace gridfire {
namespace {

/// A picture's soft shadow is fainter than this, and gets no outline.
constexpr int solidAlpha = 150;
constexpr int outlinesInFight = 200;
constexpr float bandOfWidth = 0.032F;
constexpr float minBandPixels = 2;
/// A thin dark edge sets a light colour off against snow and sand.
constexpr float edgeOpacity = 0.6F;

/// Returns for each pixel how far it is from the nearest solid one, with `margin` more pixels on every side.
Grid<float> distancesIn(const QImage& picture, int margin) {
    const Size size{picture.width() + (2 * margin), picture.height() + (2 * margin)};
    const auto remote = static_cast<float>(size.width + size.height);
    Grid<float> distances(size, remote);
    for (int y = 0; y < picture.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        for (int x = 0; x < picture.width(); ++x) {
            distances[Cell{x + margin, y + margin}] = qAlpha(row[x]) >= solidAlpha ? 0 : remote;
        }
    }
    const auto relax = [&](int x, int y, int way) {
        const auto at = [&](int across, int down) { return distances[Cell{x + across, y + down}]; };
        distances[Cell{x, y}] = std::min({at(0, 0), std::min(at(way, 0), at(0, way)) + 1,
                                          std::min(at(-1, way), at(1, way)) + std::numbers::sqrt2_v<float>});
    };
    for (int y = 1; y < size.height - 1; ++y) {
        for (int x = 1; x < size.width - 1; ++x) {
            relax(x, y, -1);
        }
    }
    for (int y = size.height - 2; y > 0; --y) {
        for (int x = size.width - 2; x > 0; --x) {
            relax(x, y, 1);
        }
    }
    return distances;
}

QImage drawOutline(const QImage& picture, const QColor& colour, int rank) {
    const float band = std::max(std::round(static_cast<float>(picture.width()) * bandOfWidth), minBandPixels);
    const float inner = band * static_cast<float>(rank);
    const float outer = inner + band;
    const Grid<float> distances = distancesIn(picture, qCeil(outer) + 3);
    QImage outline(distances.width(), distances.height(), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < outline.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(outline.scanLine(y));
        for (int x = 0; x < outline.width(); ++x) {
            const float distance = distances[Cell{x, y}];
            const auto within = [distance](float limit) { return std::clamp(limit + 1 - distance, 0.0F, 1.0F); };
            const float coloured = within(outer) - within(inner);
            const float dark = (within(outer + 1) - within(outer)) * edgeOpacity;
            const auto part = [coloured](int channel) {
                return static_cast<int>(static_cast<float>(channel) * coloured);
            };
            row[x] = qRgba(part(colour.red()), part(colour.green()), part(colour.blue()),
                           static_cast<int>(255 * (coloured + dark)));
        }
    }
    return outline;
}

} // namespace

QPixmap outlineOf(const QPixmap& picture, const QColor& colour, int rank) {
    if (picture.isNull()) {
        return {};
    }
    using Key = std::pair<qint64, std::pair<QRgb, int>>;
    return RecentCache<Key, QPixmap, outlinesInFight>::shared().get({picture.cacheKey(), {colour.rgb(), rank}}, [&] {
        QPixmap outline = QPixmap::fromImage(
            drawOutline(picture.toImage().convertToFormat(QImage::Format_ARGB32_Premultiplied), colour, rank));
        outline.setDevicePixelRatio(picture.devicePixelRatio());
        return outline;
    });
}

} // namespace gridfire
