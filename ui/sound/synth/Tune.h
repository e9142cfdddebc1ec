#pragma once

#include "ui/sound/synth/Signal.h"
#include "ui/sound/synth/SoundBank.h"

#include <vector>

namespace gridfire {

/// Soft instruments have nothing to say above 9 kHz, and half the rate halves both memory and time.
inline constexpr int tuneRate = sampleRate / 2;
inline constexpr int tuneBlockFrames = mixBlockFrames / 2;
using TuneBlock = StereoBlock<tuneBlockFrames>;

/// A loop as a tracker holds it: each distinct note once, and when to strike which. Frames are at `tuneRate`.
struct Tune {
    struct Strike {
        int startFrame = 0;
        /// The note sounds for this many frames, of which the last `releaseFrames` fade.
        int frames = 0;
        int releaseFrames = 1;
        int note = 0;
        StereoGain gain;
        float roomGain = 0;
    };

    /// What a note's sample of 1 stands for. Layers may add up to 4.
    static constexpr float sampleUnit = 1.0F / 8192;

    /// Notes are mono, with a silent block at each end, so that a whole block can be read wherever one starts or stops.
    std::vector<std::vector<std::int16_t>> notes;
    /// The strikes are in order of their start, which is before `loopFrames`.
    std::vector<Strike> strikes;
    /// The loop is a whole number of blocks long.
    int loopFrames = 0;
    double roomSeconds = 1;
};

} // namespace gridfire
