#include "ui/sound/synth/SoundRecipe.h"

#include "ui/sound/synth/Signal.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace gridfire {
namespace {

constexpr double shortestSeconds = 0.001;
constexpr double longestSeconds = 8;
constexpr double lowestHz = 20;
constexpr double highestHz = 20000;
constexpr double maxRepeats = 64;
constexpr double rumbleHz = 25;
constexpr double endFadeSeconds = 0.005;
constexpr int concertKey = 69;
constexpr double concertHz = 440;

double readSeconds(const QJsonValue& value, double otherwise) {
    return boundedNumber(value, otherwise, shortestSeconds, longestSeconds);
}

Layer::Wobble readWobble(const QJsonValue& json, double maxDepth) {
    return {boundedNumber(json["hz"], 0, 0, 100), boundedNumber(json["depth"], 0, 0, maxDepth)};
}

Layer readLayer(const QJsonValue& json, Wave wave) {
    const QJsonValue fm = json["fm"];
    return {
        .wave = wave,
        .gain = boundedNumber(json["gain"], 1, 0, 10),
        .hz = boundedNumber(json["hz"], concertHz, lowestHz, highestHz),
        .ratio = json["hz"].isDouble() ? 0 : boundedNumber(json["ratio"], 1, 0.1, 40),
        .bend = boundedNumber(json["bend"], 1, 0.02, 50),
        .glideSeconds = readSeconds(json["glide"], 0.1),
        .resonance = boundedNumber(json["q"], 0.7, 0.3, 40),
        .drive = boundedNumber(json["drive"], 0, 0, 10),
        .startSeconds = boundedNumber(json["start"], 0, 0, longestSeconds),
        .attackSeconds = readSeconds(json["attack"], 0.003),
        .holdSeconds = boundedNumber(json["hold"], 0, 0, longestSeconds),
        .decaySeconds = readSeconds(json["decay"], 0.3),
        .modulator = {boundedNumber(fm["ratio"], 1, 0.1, 20), boundedNumber(fm["index"], 0, 0, 20),
                      boundedNumber(fm["decay"], 100, shortestSeconds, 100)},
        .vibrato = readWobble(json["vibrato"], 12),
        .tremolo = readWobble(json["tremolo"], 1),
    };
}

/// Debris, sparks and bounces are one layer many times over, each a little later, quieter and off pitch.
void addRepeats(std::vector<Layer>& layers, Layer layer, const QJsonValue& json) {
    const auto count = static_cast<int>(boundedNumber(json["count"], 1, 1, maxRepeats));
    const double everySeconds = boundedNumber(json["every"], 0.1, shortestSeconds, 1);
    const double scatter = boundedNumber(json["scatter"], 0, 0, 1);
    const double fade = boundedNumber(json["fade"], 1, 0, 1);
    Noise chance(static_cast<std::uint32_t>(layers.size()));
    for (int i = 0; i < count; ++i) {
        const double detune = std::exp2(scatter * chance.next());
        layers.push_back(layer);
        layers.back().hz *= detune;
        layers.back().ratio *= detune;
        layer.startSeconds += everySeconds * (1 + scatter * chance.next());
        layer.gain *= fade;
    }
}

} // namespace

double SoundRecipe::seconds() const {
    double end = 0;
    for (const Layer& layer : layers) {
        end = std::max(end, layer.endSeconds());
    }
    return end;
}

QJsonObject readJsonObject(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

double boundedNumber(const QJsonValue& value, double otherwise, double min, double max) {
    return std::clamp(value.toDouble(otherwise), min, max);
}

SoundRecipe readRecipe(const QJsonObject& json) {
    const QStringList waveNames{"sine", "low-noise", "band-noise", "high-noise"};
    SoundRecipe recipe{.releaseSeconds = readSeconds(json["release"], 0.1)};
    for (const QJsonArray layers = json["layers"].toArray(); const QJsonValue layer : layers) {
        const qsizetype wave = waveNames.indexOf(layer["wave"].toString("sine"));
        if (wave < 0) {
            return {};
        }
        addRepeats(recipe.layers, readLayer(layer, static_cast<Wave>(wave)), layer["repeat"]);
    }
    return recipe;
}

SoundRecipe readInstrument(const QString& name, const QString& folder) {
    return readRecipe(readJsonObject(folder + "/instruments/" + name + ".json"));
}

std::vector<float> synthesise(const SoundRecipe& recipe, int rate, int key, double maxSeconds) {
    const double seconds = std::min({recipe.seconds(), maxSeconds, longestSeconds}) + endFadeSeconds;
    const double hz = concertHz * std::exp2((key - concertKey) / 12.0);
    std::vector<float> samples(static_cast<std::size_t>(seconds * rate));
    std::uint32_t seed = key;
    for (const Layer& layer : recipe.layers) {
        addLayer(samples, rate, layer, hz, ++seed);
    }
    return samples;
}

void polish(std::span<float> samples, int rate) {
    constexpr float denormalGuard = 1e-20F;
    const auto follow = static_cast<float>(2 * std::numbers::pi * rumbleHz / rate);
    float rumble = 0;
    for (float& sample : samples) {
        const float pull = follow * sample + denormalGuard;
        sample -= rumble;
        rumble = rumble * (1 - follow) + pull;
    }
    const std::size_t fadeFrames = std::min(static_cast<std::size_t>(endFadeSeconds * rate), samples.size());
    for (std::size_t i = 0; i < fadeFrames; ++i) {
        samples[samples.size() - 1 - i] *= static_cast<float>(i) / static_cast<float>(fadeFrames);
    }
}

} // namespace gridfire
