#include "ui/theme/Clip.h"

#include "ui/theme/RecentCache.h"

#include <QPainter>
#include <QSvgRenderer>

namespace gridfire {

Clip::Clip(const std::shared_ptr<QSvgRenderer>& sheet, const QString& prefix, Style style) : m_style(std::move(style)) {
    const auto idOf = [prefix](int frame) -> QString { return prefix + '-' + QString::number(frame); };
    while (sheet && sheet->elementExists(idOf(m_frameCount))) {
        ++m_frameCount;
    }
    m_paint = [sheet, idOf, heightUnits = m_style.heightUnits](QPainter& painter, int frame, QSize pixels) {
        painter.scale(pixels.width() / qreal{frameUnits}, pixels.height() / static_cast<qreal>(heightUnits));
        sheet->render(&painter, idOf(frame), sheet->boundsOnElement(idOf(frame)));
    };
}

int Clip::frameAt(qreal progress) const {
    // Nudged, so that rounding cannot hold a frame for a tick too long.
    const int step = std::clamp(static_cast<int>((progress * stepCount()) + 1e-9), 0, std::max(stepCount() - 1, 0));
    return m_style.sequence.empty() ? step : m_style.sequence[step];
}

QPixmap Clip::pixmap(int frame, QSize pixels, qreal pixelRatio) const {
    if (frame >= frameCount()) {
        return {};
    }
    auto rendering = std::ranges::find_if(
        m_renderings, [&](const Rendering& each) { return each.pixels == pixels && each.pixelRatio == pixelRatio; });
    if (rendering == m_renderings.end()) {
        // The view, the HUD, a palette and thumbnails may all want their own size at once; zooming makes ever more.
        constexpr std::size_t maxSizes = 8;
        m_renderings.resize(std::min(m_renderings.size(), maxSizes - 1));
        m_renderings.push_front({pixels, pixelRatio, std::vector<QPixmap>(frameCount())});
        rendering = m_renderings.begin();
    }
    const auto rasterise = [&] {
        QPixmap picture(pixels);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        m_paint(painter, frame, pixels);
        painter.end();
        picture.setDevicePixelRatio(pixelRatio);
        return picture;
    };
    // A run shows thousands of large frames in rooms of many sizes, which would fill hundreds of megabytes. So of a
    // large frame the clip keeps only a stub, by whose key a cache finds it for as long as it is in use.
    constexpr int maxKeptSide = 64;
    const bool isLarge = pixels.width() > maxKeptSide;
    QPixmap& kept = rendering->frames[frame];
    if (kept.isNull()) {
        kept = isLarge ? QPixmap(1, 1) : rasterise();
    }
    return isLarge ? RecentCache<qint64, QPixmap, framesInFight>::shared().get(kept.cacheKey(), rasterise) : kept;
}

} // namespace gridfire
