#include "ui/theme/Tint.h"

#include <span>

namespace gridfire {
namespace {

/// Even the strongest tint leaves enough of each colour to tell the kinds of terrain apart.
constexpr float maxTintStrength = 0.58F;
constexpr float minTintBrightness = 0.4F;

float brightnessOf(float red, float green, float blue) {
    return (0.3F * red) + (0.59F * green) + (0.11F * blue);
}

} // namespace

Tint::Tint(const QColor& colour) {
    if (!colour.isValid() || colour == Qt::white) {
        return;
    }
    const float strength = maxTintStrength * std::sqrt(colour.hsvSaturationF());
    const float light = minTintBrightness + ((1 - minTintBrightness) * colour.valueF());
    const QColor hue = QColor::fromHsvF(colour.hsvHueF(), colour.hsvSaturationF(), 1);
    // A hue that is dark by nature, such as blue, is brightened only so far that its one channel does not burn out.
    const float gain = light * strength / std::max(brightnessOf(hue.redF(), hue.greenF(), hue.blueF()), 0.62F);
    m_kept = light * (1 - strength);
    m_added = {hue.redF() * gain, hue.greenF() * gain, hue.blueF() * gain};
}

QRgb Tint::ofPremultiplied(QRgb pixel) const {
    const std::array channels{static_cast<float>(qRed(pixel)), static_cast<float>(qGreen(pixel)),
                              static_cast<float>(qBlue(pixel))};
    const float brightness = brightnessOf(channels[0], channels[1], channels[2]);
    const auto mixed = [&](std::size_t channel) {
        return std::min(qRound((channels[channel] * m_kept) + (brightness * m_added[channel])), qAlpha(pixel));
    };
    return qRgba(mixed(0), mixed(1), mixed(2), qAlpha(pixel));
}

QColor Tint::of(const QColor& colour) const {
    return isNeutral() ? colour : QColor(ofPremultiplied(colour.rgb()));
}

QImage Tint::of(QImage image) const {
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), image.width())) {
            pixel = ofPremultiplied(pixel);
        }
    }
    return image;
}

} // namespace gridfire
