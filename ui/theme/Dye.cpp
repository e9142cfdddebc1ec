#include "ui/theme/Dye.h"

#include <QColor>

namespace gridfire {
namespace {

/// Any darker, and a body could not be told from its outline.
constexpr float minDyeValue = 0.3F;

QColor toneOfDye(const QColor& dye, float lightness, float baseLightness) {
    const auto shifted = [&](float channel) {
        return lightness > baseLightness ? std::lerp(channel, 1.0F, (lightness - baseLightness) / (1 - baseLightness))
                                         : channel * lightness / baseLightness;
    };
    return QColor::fromRgbF(shifted(dye.redF()), shifted(dye.greenF()), shifted(dye.blueF()));
}

} // namespace

QByteArray dyed(const QByteArray& text, const QStringList& tones, int tint) {
    const QColor wanted(static_cast<QRgb>(tint));
    const QColor dye =
        QColor::fromHsvF(wanted.hsvHueF(), wanted.hsvSaturationF(), std::max(wanted.valueF(), minDyeValue));
    QByteArray result = text;
    for (const QString& tone : tones) {
        const QByteArray before = tone.toLatin1();
        const QByteArray after =
            toneOfDye(dye, QColor(tone).lightnessF(), QColor(tones.front()).lightnessF()).name().toLatin1();
        // The search is in the original, so that a new colour is never taken for a later tone.
        for (qsizetype at = text.indexOf(before); at >= 0; at = text.indexOf(before, at + 1)) {
            result.replace(at, before.size(), after);
        }
    }
    return result;
}

} // namespace gridfire
