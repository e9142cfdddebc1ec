#include "ui/sound/synth/SoundBank.h"

#include "ui/sound/synth/Notation.h"
#include "ui/sound/synth/Signal.h"
#include "ui/sound/synth/SoundRecipe.h"

#include <QDir>
#include <QJsonArray>

namespace gridfire {
namespace {

/// A recipe that never gets louder than this is broken.
constexpr float inaudibleSample = 1e-5F;

QStringList namesIn(const QString& folder) {
    QStringList names;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        names.push_back(file.completeBaseName());
    }
    return names;
}

bool addMelody(std::vector<float>& samples, const QJsonValue& melody, const QString& folder) {
    const SoundRecipe instrument = readInstrument(melody["instrument"].toString(), folder);
    const QString phrase = melody["notes"].toString();
    const auto notes = readPhrase(phrase, std::vector<Chord>(phrase.count('|') + 1));
    if (!notes || instrument.layers.empty()) {
        return false;
    }
    const double barSeconds = boundedNumber(melody["bar"], 1, 0.01, 4);
    const auto gain = static_cast<float>(boundedNumber(melody["gain"], 1, 0, 10));
    const auto releaseFrames = static_cast<float>(instrument.releaseSeconds * sampleRate);
    for (const Note& note : *notes) {
        const double seconds = note.lengthBars * barSeconds + instrument.releaseSeconds;
        const std::vector<float> played = synthesise(instrument, sampleRate, note.key, seconds);
        const auto start = static_cast<std::size_t>(note.startBars * barSeconds * sampleRate);
        const int frames = std::min(static_cast<int>(seconds * sampleRate), static_cast<int>(played.size()));
        samples.resize(std::max(samples.size(), start + frames));
        for (int i = 0; i < frames; ++i) {
            const float release = std::min(static_cast<float>(frames - i) / releaseFrames, 1.0F);
            samples[start + i] += played[i] * gain * note.strength * release * release;
        }
    }
    return true;
}

} // namespace

std::shared_ptr<const Sound> makeSound(const QString& name, const QString& folder) {
    const QJsonObject json = readJsonObject(folder + "/effects/" + name + ".json");
    const SoundRecipe recipe = readRecipe(json);
    if (json.contains("layers") && recipe.layers.empty()) {
        return nullptr;
    }
    Sound sound{.samples = synthesise(recipe, sampleRate, middleC, recipe.seconds()),
                .varySemitones = static_cast<float>(boundedNumber(json["vary"], 0, 0, 6))};
    for (const QJsonArray melodies = json["melodies"].toArray(); const QJsonValue melody : melodies) {
        if (!addMelody(sound.samples, melody, folder)) {
            return nullptr;
        }
    }
    polish(sound.samples, sampleRate);
    if (std::ranges::none_of(sound.samples, [](float sample) { return sample > inaudibleSample; })) {
        return nullptr;
    }
    const float gain = fromDecibels(boundedNumber(json["levelDb"], 0, -60, 20));
    for (float& sample : sound.samples) {
        sample *= gain;
    }
    sound.samples.shrink_to_fit();
    return std::make_shared<const Sound>(std::move(sound));
}

QStringList soundNames(const QString& folder) {
    return namesIn(folder + "/effects");
}

QStringList tuneNames(const QString& folder) {
    return namesIn(folder + "/tunes");
}

} // namespace gridfire
