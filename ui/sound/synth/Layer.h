#pragma once

#include <cstdint>
#include <span>

namespace gridfire {

/// A sine, or noise through one of three filters.
enum class Wave { Sine, LowNoise, BandNoise, HighNoise };

/// One oscillator with its envelope: what all effects and instruments are built of.
struct Layer {
    struct Wobble {
        double hz = 0;
        double depth = 0;
    };
    struct Modulator {
        double ratio = 1;
        double index = 0;
        double decaySeconds = 1;
    };

    Wave wave = Wave::Sine;
    double gain = 1;
    /// Where the sine, or the noise's filter, settles.
    double hz = 0;
    /// If not 0, takes the place of `hz`, as a multiple of the pitch of the note that is played.
    double ratio = 0;
    /// The frequency starts at this multiple, and has come 95% of the way after `glideSeconds`.
    double bend = 1;
    double glideSeconds = 1;
    double resonance = 1;
    /// Saturation gives a low thump the overtones by which small speakers suggest it.
    double drive = 0;

    double startSeconds = 0;
    double attackSeconds = 0;
    double holdSeconds = 0;
    /// The layer takes this long to fall by 60 dB, and then ends.
    double decaySeconds = 0;

    Modulator modulator;
    /// Its depth is in semitones.
    Wobble vibrato;
    /// Its depth is from 0 to 1.
    Wobble tremolo;

    double endSeconds() const { return startSeconds + attackSeconds + holdSeconds + decaySeconds; }
};

/// Adds as much of the layer as fits. `seed` chooses the noise.
void addLayer(std::span<float> samples, int rate, const Layer& layer, double noteHz, std::uint32_t seed);

} // namespace gridfire
