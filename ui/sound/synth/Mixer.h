#pragma once

#include "ui/sound/synth/Sequencer.h"

#include <span>

namespace gridfire {

/// Keeps the mix under -1 dBFS. It looks one block ahead, so that it can turn down before a peak and need not clip it.
class Limiter {
public:
    /// Returns the block before `next`: unchanged, unless it or one near it is too loud.
    MixBlock pass(const MixBlock& next);
    bool isEmpty() const { return m_heldPeak == 0; }

private:
    MixBlock m_held;
    float m_heldPeak = 0;
    float m_gain = 1;
};

/// Mixes effects and a tune, and never passes -1 dBFS. It is not thread-safe. What has finished is freed by the next
/// play() or playTune(), so that render() never allocates, frees or blocks.
class Mixer {
public:
    /// `pan` is from -1 (left) to 1. A sound is ignored if it is null, or began less than 40 ms ago.
    void play(std::shared_ptr<const Sound> sound, float pan);
    /// Loops it, and fades the old one out. Null fades to silence; the tune that is playing plays on.
    void playTune(std::shared_ptr<const Tune> tune);
    /// The gains are amplitudes from 0 to 1, and are reached smoothly. At 0, effects are dropped and the tune waits.
    void setGains(float effects, float music);

    /// Nothing is sounding, or will until one of the above is called.
    bool isSilent() const;
    /// Overwrites any number of frames, at `sampleRate`.
    void render(std::span<float> interleavedStereo);

private:
    /// A gain that moves to its target in a straight line.
    struct Fader {
        float level = 1;
        float target = 1;

        bool isShut() const { return level == 0 && target == 0; }
        void addFaded(const MixBlock& source, MixBlock& sum, float seconds);
    };

    struct Voice {
        std::shared_ptr<const Sound> sound;
        double frame = 0;
        double speed = 1;
        StereoGain gain;
        Fader fader{0, 0};

        MixBlock nextBlock();
    };

    struct Deck {
        Sequencer sequencer;
        Fader fader{0, 0};
        bool hasBegun = false;
    };

    void releaseFinished();
    void makeWayForVoice();
    bool hasEffects() const;
    bool hasMusic() const;
    void addEffects(MixBlock& mix);
    void addMusic(MixBlock& mix);

    /// There are more voices than may sound at once, for those that are fading to make way.
    std::array<Voice, 32> m_voices;
    std::array<Deck, 4> m_decks;
    Fader m_effects;
    Fader m_music;
    Noise m_chance{1};
    Limiter m_limiter;
    MixBlock m_ready;
    int m_readyFrames = 0;
    bool m_readyIsSilent = true;
};

} // namespace gridfire
