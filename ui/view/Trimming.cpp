#include "ui/view/Trimming.h"

#include "ui/theme/RecentCache.h"

#include <QImage>

#include <algorithm>
#include <span>

namespace gridfire {
namespace {

QRect inkOf(const QImage& image) {
    const auto isInk = [](QRgb pixel) { return qAlpha(pixel) != 0; };
    QRect ink;
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width());
        if (const auto first = std::ranges::find_if(row, isInk); first != row.end()) {
            const auto end = std::ranges::find_if(row.rbegin(), row.rend(), isInk).base();
            ink |= QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1);
        }
    }
    return ink;
}

} // namespace

Trimmed trimmed(const QPixmap& picture) {
    return RecentCache<qint64, Trimmed, framesInFight>::shared().get(picture.cacheKey(), [&] {
        const QRect ink = inkOf(picture.toImage().convertToFormat(QImage::Format_ARGB32_Premultiplied));
        return Trimmed{ink.isEmpty() ? QPixmap() : picture.copy(ink), ink.topLeft()};
    });
}

} // namespace gridfire
