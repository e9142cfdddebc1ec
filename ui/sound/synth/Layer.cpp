#include "ui/sound/synth/Layer.h"

#include "ui/sound/synth/Signal.h"

namespace gridfire {
namespace {

using std::numbers::pi;

/// Envelopes and glides are worked out this far apart, and joined by straight lines.
constexpr int chunkFrames = 32;
using Chunk = std::array<float, chunkFrames>;

/// Of the sample rate. Nothing is made above it, so that nothing aliases.
constexpr double highestShare = 0.42;
constexpr double minus60Decibels = 0.001;
constexpr double timeConstantsIn60Decibels = 6.907755;
constexpr double timeConstantsInGlide = 3;

/// sin(2π turns), to -100 dB. It has no table and no branch, so that its loops are vectorised.
inline float sine(float turns) {
    // Truncating rounds to the nearest turn, since the sum is positive; std::round would be a call.
    constexpr int wholeTurns = 64;
    constexpr float lift = wholeTurns + 0.5F;
    const float centred = turns - static_cast<float>(static_cast<int>(turns + lift) - wholeTurns);
    const float square = centred * centred;
    return centred *
           (6.2830524F + square * (-41.331031F + square * (81.364176F + square * (-74.463938F + square * 32.756405F))));
}

double swing(const Layer::Wobble& wobble, double seconds) {
    const double turns = wobble.hz * seconds;
    return sine(static_cast<float>(turns - static_cast<int>(turns)));
}

double envelope(const Layer& layer, double seconds) {
    double level = layer.gain * (1 - layer.tremolo.depth * (1 - swing(layer.tremolo, seconds)) / 2);
    if (seconds < layer.attackSeconds) {
        const double risen = seconds / layer.attackSeconds;
        level *= risen * risen * (3 - 2 * risen);
    } else if (const double fallen = seconds - layer.attackSeconds - layer.holdSeconds; fallen > 0) {
        level *= std::max(std::exp(-timeConstantsIn60Decibels * fallen / layer.decaySeconds) - minus60Decibels, 0.0);
    }
    return level;
}

double pitchFactor(const Layer& layer, double seconds) {
    if (layer.bend == 1 && layer.vibrato.depth == 0) {
        return 1;
    }
    return std::exp2(std::log2(layer.bend) * std::exp(-timeConstantsInGlide * seconds / layer.glideSeconds) +
                     layer.vibrato.depth / 12 * swing(layer.vibrato, seconds));
}

/// A sine whose phase another sine modulates. `step` is in turns a frame.
class Oscillator {
public:
    Chunk next(const Layer::Modulator& modulator, double step, double seconds) {
        Chunk chunk{};
        if (step > highestShare) {
            return chunk;
        }
        const auto phase = static_cast<float>(m_phase);
        const auto phaseStep = static_cast<float>(step);
        if (modulator.index > 0) {
            chunk = modulation(modulator, step, seconds);
        }
        for (int i = 0; i < chunkFrames; ++i) {
            chunk[i] = sine(phase + phaseStep * static_cast<float>(i) + chunk[i]);
        }
        advance(m_phase, step);
        return chunk;
    }

private:
    static void advance(double& phase, double step) {
        phase += step * chunkFrames;
        phase -= static_cast<int>(phase);
    }

    Chunk modulation(const Layer::Modulator& modulator, double step, double seconds) {
        // A high note has room for few sidebands, and so gets a smaller index: one whose first lost sideband is faint.
        const double sidebands = (highestShare - step) / (step * modulator.ratio);
        const double index = std::min(modulator.index, sidebands * sidebands / (sidebands + 6) / 2) *
                             std::exp(-timeConstantsIn60Decibels * seconds / modulator.decaySeconds);
        const auto endDepth = static_cast<float>(index / (2 * pi));
        const float depth = seconds > 0 ? m_depth : endDepth;
        const float depthStep = (endDepth - depth) / chunkFrames;
        const auto phase = static_cast<float>(m_modulatorPhase);
        const auto phaseStep = static_cast<float>(step * modulator.ratio);
        Chunk chunk{};
        for (int i = 0; i < chunkFrames; ++i) {
            const auto frame = static_cast<float>(i);
            chunk[i] = (depth + depthStep * frame) * sine(phase + phaseStep * frame);
        }
        m_depth = endDepth;
        advance(m_modulatorPhase, step * modulator.ratio);
        return chunk;
    }

    double m_phase = 0;
    double m_modulatorPhase = 0;
    float m_depth = 0;
};

/// Noise through a state-variable filter, which stays stable while it is swept.
class FilteredNoise {
public:
    explicit FilteredNoise(std::uint32_t seed) : m_noise(seed) {}

    Chunk next(const Layer& layer, double step) {
        const double share = std::min(step, highestShare);
        const auto g = static_cast<float>(std::tan(pi * share));
        const auto damping = static_cast<float>(1 / layer.resonance);
        const float feedback = 1 / (1 + g * (g + damping));
        // About as strong as a sine of the same gain, however narrow the band.
        const double passed = layer.wave == Wave::HighNoise ? 0.5 - share : share * layer.resonance;
        const auto strength = static_cast<float>(0.6 / std::sqrt(passed));
        Chunk chunk{};
        for (float& sample : chunk) {
            const float high = (m_noise.next() * strength - (g + damping) * m_band - m_low) * feedback;
            const float band = g * high + m_band;
            const float low = g * band + m_low;
            m_band = g * high + band;
            m_low = g * band + low;
            const float lowOrHigh = layer.wave == Wave::LowNoise ? low : high;
            sample = layer.wave == Wave::BandNoise ? band : lowOrHigh;
        }
        return chunk;
    }

private:
    Noise m_noise;
    float m_band = 0;
    float m_low = 0;
};

void saturate(Chunk& chunk, float drive) {
    for (float& sample : chunk) {
        const float driven = sample * drive;
        sample = driven / std::sqrt(1 + driven * driven);
    }
}

} // namespace

void addLayer(std::span<float> samples, int rate, const Layer& layer, double noteHz, std::uint32_t seed) {
    const double settledStep = (layer.ratio > 0 ? layer.ratio * noteHz : layer.hz) / rate;
    const int start = static_cast<int>(layer.startSeconds * rate);
    const int end =
        std::min(static_cast<int>(layer.endSeconds() * rate) + chunkFrames, static_cast<int>(samples.size()));
    Oscillator oscillator;
    FilteredNoise noise(seed);
    float level = 0;
    for (int first = start; first + chunkFrames <= end; first += chunkFrames) {
        const double seconds = static_cast<double>(first - start) / rate;
        const double step = settledStep * pitchFactor(layer, seconds);
        Chunk chunk =
            layer.wave == Wave::Sine ? oscillator.next(layer.modulator, step, seconds) : noise.next(layer, step);
        if (layer.drive > 0) {
            saturate(chunk, static_cast<float>(layer.drive));
        }
        const auto endLevel = static_cast<float>(envelope(layer, seconds + static_cast<double>(chunkFrames) / rate));
        const float levelStep = (endLevel - level) / chunkFrames;
        for (int i = 0; i < chunkFrames; ++i) {
            samples[first + i] += chunk[i] * (level + levelStep * static_cast<float>(i));
        }
        level = endLevel;
    }
}

} // namespace gridfire
