#include "ui/sound/synth/Mixer.h"

namespace gridfire {
namespace {

constexpr int maxSoundingVoices = 20;
/// Closer than this, two of a sound are heard as one that is too loud.
constexpr double retriggerFrames = 0.04 * sampleRate;
constexpr float gainFadeSeconds = 0.04F;
constexpr float voiceFadeSeconds = 0.01F;
constexpr float tuneFadeSeconds = 0.5F;

/// A Catmull-Rom spline through the four samples around `frame`.
float sampleAt(const std::vector<float>& samples, double frame) {
    const auto whole = static_cast<std::ptrdiff_t>(frame);
    if (whole < 1 || whole + 2 >= std::ssize(samples)) {
        return 0;
    }
    const auto t = static_cast<float>(frame - static_cast<double>(whole));
    const float a = samples[whole - 1];
    const float b = samples[whole];
    const float c = samples[whole + 1];
    const float d = samples[whole + 2];
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

/// Also turns what is not a number into 0.
float toGain(float value) {
    return value > 0 ? std::min(value, 1.0F) : 0;
}

} // namespace

MixBlock Limiter::pass(const MixBlock& next) {
    // -1.3 dBFS, which leaves some room for the peaks between samples.
    constexpr float ceiling = 0.86F;
    // About 30 dB a second: too slow to follow, and so distort, the waves of a low boom.
    constexpr float recoveryPerBlock = 1.01F;
    float nextPeak = 0;
    for (int i = 0; i < mixBlockFrames; ++i) {
        const float louder = std::max(std::abs(next.left[i]), std::abs(next.right[i]));
        nextPeak = std::max(nextPeak, louder);
    }
    // Both ends of the ramp are low enough for the held block, and so is all between them.
    const float endGain = std::min(m_gain * recoveryPerBlock, ceiling / std::max({m_heldPeak, nextPeak, ceiling}));
    const float step = (endGain - m_gain) / mixBlockFrames;
    MixBlock block = m_held;
    for (int i = 0; i < mixBlockFrames; ++i) {
        const float gain = m_gain + step * static_cast<float>(i);
        block.left[i] *= gain;
        block.right[i] *= gain;
    }
    m_held = next;
    // After silence there is nothing to recover from, and the caller may stop rendering before it would have.
    m_gain = m_heldPeak == 0 && nextPeak == 0 ? 1 : endGain;
    m_heldPeak = nextPeak;
    return block;
}

void Mixer::Fader::addFaded(const MixBlock& source, MixBlock& sum, float seconds) {
    const float maxChange = mixBlockFrames / (seconds * sampleRate);
    const float start = level;
    level = std::clamp(target, start - maxChange, start + maxChange);
    const float step = (level - start) / mixBlockFrames;
    MixBlock result = sum; // a copy cannot overlap the source, which lets the loop be vectorised
    for (int i = 0; i < mixBlockFrames; ++i) {
        const float gain = start + step * static_cast<float>(i);
        result.left[i] += source.left[i] * gain;
        result.right[i] += source.right[i] * gain;
    }
    sum = result;
}

MixBlock Mixer::Voice::nextBlock() {
    MixBlock block;
    for (int i = 0; i < mixBlockFrames; ++i) {
        const float sample = sampleAt(sound->samples, frame + speed * i);
        block.left[i] = sample * gain.left;
        block.right[i] = sample * gain.right;
    }
    frame += speed * mixBlockFrames;
    return block;
}

void Mixer::play(std::shared_ptr<const Sound> sound, float pan) {
    releaseFinished();
    const auto hasJustBegun = [&](const Voice& voice) {
        return voice.sound == sound && voice.frame < retriggerFrames * voice.speed;
    };
    const auto isFree = [](const Voice& voice) { return voice.fader.isShut(); };
    if (!sound || m_effects.target == 0 || std::ranges::any_of(m_voices, hasJustBegun) ||
        std::ranges::none_of(m_voices, isFree)) {
        return;
    }
    makeWayForVoice();
    const double speed = std::exp2(sound->varySemitones * m_chance.next() / 12);
    *std::ranges::find_if(m_voices, isFree) = {
        .sound = std::move(sound), .speed = speed, .gain = panned(std::isnan(pan) ? 0 : pan), .fader = {}};
}

void Mixer::playTune(std::shared_ptr<const Tune> tune) {
    const auto isPlayingIt = [&](const Deck& deck) { return deck.fader.target > 0 && deck.sequencer.tune() == tune; };
    if (std::ranges::any_of(m_decks, isPlayingIt)) {
        return;
    }
    for (Deck& deck : m_decks) {
        deck.fader = {deck.hasBegun && m_music.level > 0 ? deck.fader.level : 0, 0};
    }
    releaseFinished();
    if (tune) {
        Deck& quietest = *std::ranges::min_element(m_decks, {}, [](const Deck& deck) { return deck.fader.level; });
        quietest = {.sequencer = Sequencer(std::move(tune)), .fader = {}};
    }
}

void Mixer::setGains(float effects, float music) {
    m_effects.target = toGain(effects);
    m_music.target = toGain(music);
    // With nothing to smooth, a gain holds from the first sample of what comes next.
    if (!hasEffects()) {
        m_effects.level = m_effects.target;
    }
    if (std::ranges::none_of(m_decks, [](const Deck& deck) { return deck.hasBegun && !deck.fader.isShut(); })) {
        m_music.level = m_music.target;
    }
}

bool Mixer::isSilent() const {
    return !hasEffects() && !hasMusic() && m_limiter.isEmpty() && m_readyIsSilent;
}

void Mixer::render(std::span<float> interleavedStereo) {
    std::size_t at = 0;
    while (at + 1 < interleavedStereo.size()) {
        if (m_readyFrames == 0) {
            MixBlock mix;
            addEffects(mix);
            addMusic(mix);
            m_readyIsSilent = m_limiter.isEmpty();
            m_ready = m_limiter.pass(mix);
            m_readyFrames = mixBlockFrames;
        }
        for (; m_readyFrames > 0 && at + 1 < interleavedStereo.size(); --m_readyFrames) {
            interleavedStereo[at++] = m_ready.left[mixBlockFrames - m_readyFrames];
            interleavedStereo[at++] = m_ready.right[mixBlockFrames - m_readyFrames];
        }
    }
}

void Mixer::releaseFinished() {
    for (Voice& voice : m_voices) {
        if (voice.fader.isShut()) {
            voice.sound.reset();
        }
    }
    for (Deck& deck : m_decks) {
        if (deck.fader.isShut() && deck.sequencer.tune()) {
            deck.sequencer = {};
        }
    }
}

void Mixer::makeWayForVoice() {
    const auto isSounding = [](const Voice& voice) { return voice.fader.target > 0; };
    if (std::ranges::count_if(m_voices, isSounding) >= maxSoundingVoices) {
        const auto progress = [&](const Voice& voice) {
            return isSounding(voice) ? voice.frame / static_cast<double>(voice.sound->samples.size()) : -1;
        };
        std::ranges::max_element(m_voices, {}, progress)->fader.target = 0;
    }
}

bool Mixer::hasEffects() const {
    return std::ranges::any_of(m_voices, [](const Voice& voice) { return !voice.fader.isShut(); });
}

bool Mixer::hasMusic() const {
    return !m_music.isShut() && std::ranges::any_of(m_decks, [](const Deck& deck) { return !deck.fader.isShut(); });
}

void Mixer::addEffects(MixBlock& mix) {
    if (!hasEffects()) {
        m_effects.level = m_effects.target;
        return;
    }
    MixBlock effects;
    for (Voice& voice : m_voices) {
        if (voice.fader.isShut()) {
            continue;
        }
        voice.fader.addFaded(voice.nextBlock(), effects, voiceFadeSeconds);
        if (voice.frame >= static_cast<double>(voice.sound->samples.size()) || m_effects.isShut()) {
            voice.fader = {0, 0};
        }
    }
    m_effects.addFaded(effects, mix, gainFadeSeconds);
}

void Mixer::addMusic(MixBlock& mix) {
    if (!hasMusic()) {
        m_music.level = m_music.target;
        return;
    }
    MixBlock music;
    for (Deck& deck : m_decks) {
        if (!deck.fader.isShut()) {
            deck.fader.addFaded(deck.sequencer.nextBlock(), music, tuneFadeSeconds);
            deck.hasBegun = true;
        }
    }
    m_music.addFaded(music, mix, gainFadeSeconds);
}

} // namespace gridfire
