#pragma once

#include "ui/sound/synth/Signal.h"
#include "ui/sound/synth/SoundBank.h"

#include <vector>

namespace gridfire {

/// The integrated loudness of every tune.
inline constexpr double tuneLufs = -27;
/// Soft instruments have nothing to say above 9 kHz, and half the rate halves both memory and time.
inline constexpr int tuneRate = sampleRate / 2;
inline constexpr int tuneBlockFrames = mixBlockFrames / 2;
using TuneBlock = StereoBlock<tuneBlockFrames>;

/// A loop as a tracker holds it: each distinct note once, and when to strike which. Frames are at `tuneRate`.
struct Tune {
    struct Strike {
        int startFrame = 0;
        /// Until it is silent; the last `releaseFrames` of them fade.
        int frames = 0;
        int releaseFrames = 1;
        int note = 0;
        StereoGain gain;
        float roomGain = 0;
    };

    /// What a note's sample of 1 stands for. Layers may add up to 4.
    static constexpr float sampleUnit = 1.0F / 8192;

    /// Mono, with a block of silence at each end, so that a whole block can be read wherever a note starts or stops.
    std::vector<std::vector<std::int16_t>> notes;
    /// In order of their start, which is before `loopFrames`.
    std::vector<Strike> strikes;
    /// A whole number of blocks.
    int loopFrames = 0;
    double roomSeconds = 1;
};

} // namespace gridfire
