#include "ui/theme/Clip.h"

#include <QPainter>
#include <QSvgRenderer>

namespace gridfire {
namespace {

/// The side of a frame's square, in the sheet's units.
constexpr qreal frameUnits = 128;
/// The view, the HUD, a palette and thumbnails may all want their own size at once; zooming makes ever more.
constexpr std::size_t mostSizes = 6;

} // namespace

Clip::Clip(std::shared_ptr<QSvgRenderer> sheet, const QString& prefix, Style style)
    : m_sheet(std::move(sheet)), m_style(std::move(style)) {
    for (QString id = prefix + "-0"; m_sheet && m_sheet->elementExists(id);
         id = prefix + '-' + QString::number(frameCount())) {
        m_frameIds.push_back(id);
    }
}

int Clip::loopingFrame(int tick) const {
    const int step = tick / m_style.ticksPerFrame;
    const std::vector<int>& sequence = m_style.sequence;
    return (sequence.empty() ? step : sequence[step % std::ssize(sequence)]) % std::max(frameCount(), 1);
}

int Clip::frameAfter(int ticks, int duration) const {
    const qint64 frame = qint64{ticks} * frameCount() / std::max(duration, 1);
    return static_cast<int>(std::clamp<qint64>(frame, 0, std::max(frameCount() - 1, 0)));
}

QPixmap Clip::pixmap(int frame, int pixels, qreal pixelRatio) const {
    if (frame >= frameCount()) {
        return {};
    }
    auto rendering = std::ranges::find_if(
        m_renderings, [&](const Rendering& each) { return each.pixels == pixels && each.pixelRatio == pixelRatio; });
    if (rendering == m_renderings.end()) {
        m_renderings.resize(std::min(m_renderings.size(), mostSizes - 1));
        m_renderings.push_front({pixels, pixelRatio, std::vector<QPixmap>(frameCount())});
        rendering = m_renderings.begin();
    }
    QPixmap& picture = rendering->frames[frame];
    if (picture.isNull()) {
        picture = QPixmap(pixels, pixels);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.scale(pixels / frameUnits, pixels / frameUnits);
        m_sheet->render(&painter, m_frameIds[frame], m_sheet->boundsOnElement(m_frameIds[frame]));
        painter.end();
        picture.setDevicePixelRatio(pixelRatio);
    }
    return picture;
}

} // namespace gridfire
