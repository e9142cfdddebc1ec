#pragma once

#include "ui/sound/synth/Layer.h"

#include <QJsonObject>

#include <vector>

namespace gridfire {

/// An instrument, or the part of an effect that is not a melody.
struct SoundRecipe {
    std::vector<Layer> layers;
    /// How long a note takes to fade once it is let go.
    double releaseSeconds = 0;

    /// Returns how long it takes until the last layer has died away.
    double seconds() const;
};

/// Returns an empty object if the file is missing or is not a JSON object.
QJsonObject readJsonObject(const QString& path);
/// Keeps a number within bounds, so that no slip in a recipe can make a filter blow up or a sound go on for hours.
double boundedNumber(const QJsonValue& value, double otherwise, double min, double max);

/// It has no layers if any of them is broken.
SoundRecipe readRecipe(const QJsonObject& json);
SoundRecipe readInstrument(const QString& name, const QString& folder);

/// Makes one note, no longer than `maxSeconds`. `key` is a MIDI note number.
std::vector<float> synthesise(const SoundRecipe& recipe, int rate, int key, double maxSeconds);
/// Takes out DC and rumble, and fades the last few milliseconds, so that the sound ends without a click.
void polish(std::span<float> samples, int rate);

} // namespace gridfire
