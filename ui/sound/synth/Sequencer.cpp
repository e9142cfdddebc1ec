#include "ui/sound/synth/Sequencer.h"

namespace gridfire {
namespace {

constexpr unsigned historyFrames = 2048;
/// Primes, so that the echoes never fall into step.
constexpr std::array delayFrames{601U, 773U, 919U, 1103U, 1297U, 1489U, 1741U, 1997U};
constexpr std::array inputSigns{1.0F, -1.0F, 1.0F, 1.0F, -1.0F, 1.0F, -1.0F, -1.0F};
/// Each echo is duller than the last, as in a real room.
constexpr float brightness = 0.7F;
constexpr float echoGain = 0.3F;
/// Keeps a long rest out of slow denormal numbers.
constexpr float roomDenormalGuard = 1e-20F;

/// One side of a Kaiser-windowed sinc (beta 7), from the middle out: it finds the sample halfway between two.
constexpr std::array halfwayWeights{0.633120F, -0.201719F, 0.110479F, -0.068663F, 0.044160F, -0.028262F,
                                    0.017574F, -0.010409F, 0.005742F, -0.002857F, 0.001209F, -0.000374F};

/// What to multiply the note's stored samples by.
float releaseLevel(const Tune::Strike& strike, int frame) {
    const float left = static_cast<float>(strike.frames - frame) / static_cast<float>(strike.releaseFrames);
    const float level = std::clamp(left, 0.0F, 1.0F);
    return level * level * Tune::sampleUnit;
}

} // namespace

Room::Room(double seconds) : m_history(historyFrames) {
    for (int line = 0; line < lineCount; ++line) {
        m_feedback[line] = fromDecibels(-60.0 * delayFrames[line] / tuneRate / seconds);
    }
}

void Room::addEchoes(const std::array<float, tuneBlockFrames>& sent, TuneBlock& block) {
    // Every delay is longer than a block, so all that comes back in this one can be read first.
    std::array<Lines, tuneBlockFrames> returning{};
    for (int line = 0; line < lineCount; ++line) {
        for (int i = 0; i < tuneBlockFrames; ++i) {
            returning[i][line] = m_history[(m_now + i - delayFrames[line]) % historyFrames][line];
        }
    }
    const Lines feedback = m_feedback;
    Lines dulled = m_dulled;
    for (int i = 0; i < tuneBlockFrames; ++i) {
        for (int line = 0; line < lineCount; ++line) {
            dulled[line] += brightness * (returning[i][line] * feedback[line] - dulled[line]);
        }
        const float left = (dulled[0] + dulled[2]) + (dulled[4] + dulled[6]);
        const float right = (dulled[1] + dulled[3]) + (dulled[5] + dulled[7]);
        block.left[i] += echoGain * left;
        block.right[i] += echoGain * right;
        // A Householder reflection mixes the lines and keeps their energy.
        const float reflected = (left + right) * 2 / lineCount + roomDenormalGuard;
        const float input = sent[i];
        Lines& written = m_history[m_now++ % historyFrames];
        for (int line = 0; line < lineCount; ++line) {
            written[line] = dulled[line] - reflected + inputSigns[line] * input;
        }
    }
    m_dulled = dulled;
}

MixBlock Sequencer::nextBlock() {
    strikeDueNotes();
    const TuneBlock block = mixVoices();
    return {doubleRate(block.left, m_recentLeft), doubleRate(block.right, m_recentRight)};
}

void Sequencer::strikeDueNotes() {
    const std::vector<Tune::Strike>& strikes = m_tune->strikes;
    const int end = m_frame + tuneBlockFrames;
    for (; m_nextStrike < strikes.size() && strikes[m_nextStrike].startFrame < end; ++m_nextStrike) {
        if (m_voiceCount < maxVoices) {
            m_voices[m_voiceCount++] = {&strikes[m_nextStrike], m_frame - strikes[m_nextStrike].startFrame};
        }
    }
    m_frame = end % m_tune->loopFrames;
    if (m_frame == 0) {
        m_nextStrike = 0;
    }
}

TuneBlock Sequencer::mixVoices() {
    TuneBlock block;
    std::array<float, tuneBlockFrames> sent{};
    for (int index = m_voiceCount - 1; index >= 0; --index) {
        Voice& voice = m_voices[index];
        const Tune::Strike strike = *voice.strike;
        const std::vector<std::int16_t>& note = m_tune->notes[strike.note];
        const std::int16_t* samples = note.data() + tuneBlockFrames + voice.frame;
        const float level = releaseLevel(strike, voice.frame);
        voice.frame += tuneBlockFrames;
        const float levelStep = (releaseLevel(strike, voice.frame) - level) / tuneBlockFrames;
        for (int i = 0; i < tuneBlockFrames; ++i) {
            const float sample = static_cast<float>(samples[i]) * (level + levelStep * static_cast<float>(i));
            block.left[i] += sample * strike.gain.left;
            block.right[i] += sample * strike.gain.right;
            sent[i] += sample * strike.roomGain;
        }
        if (voice.frame >= std::min(strike.frames, static_cast<int>(note.size()) - 2 * tuneBlockFrames)) {
            voice = m_voices[--m_voiceCount];
        }
    }
    m_room.addEchoes(sent, block);
    return block;
}

std::array<float, mixBlockFrames> Sequencer::doubleRate(const std::array<float, tuneBlockFrames>& block,
                                                        Recent& recent) {
    constexpr int middle = interpolationTaps / 2;
    static_assert(halfwayWeights.size() == middle);
    std::copy(recent.end() - interpolationTaps, recent.end(), recent.begin());
    std::ranges::copy(block, recent.begin() + interpolationTaps);
    std::array<float, tuneBlockFrames> halfway{};
    for (int tap = 0; tap < middle; ++tap) {
        for (int i = 0; i < tuneBlockFrames; ++i) {
            halfway[i] += halfwayWeights[tap] * (recent[middle + i - tap] + recent[middle + i + 1 + tap]);
        }
    }
    std::array<float, mixBlockFrames> doubled{};
    for (std::size_t i = 0; i < tuneBlockFrames; ++i) {
        doubled[2 * i] = recent[middle + i];
        doubled[2 * i + 1] = halfway[i];
    }
    return doubled;
}

} // namespace gridfire
